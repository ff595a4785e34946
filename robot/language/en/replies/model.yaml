bad_key: The model server rejected my key. Please check it.
no_quota: The account behind my key has run out of credit. Please add some on its billing page.
spend_limit: The account behind my key has reached its spending limit, so it gets no more credit. Please raise the limit on its billing page.
rate_limit: The model server says I'm asking too often. Try again in a moment.
unknown_model: The server doesn't know that model. Please check its name and address in my settings.
no_models: The model server has no model loaded.
several_models: "The server has several models. Please name one in my settings: {detail}."
no_tools: This model can't use tools, so I'll only chat with it. Please ask again.
responses_only: This model takes tools only through the Responses API, which I don't use. Please choose another model in my settings.
reasoning_bars_tools: This model can't use tools while it reasons. Please take the reasoning effort out of my settings.
no_vision: This model can't look at pictures.
bad_call: The model couldn't work out how to use my tools. Try other words.
bad_text_call: That failed. The model couldn't work out how to use my tools, so I didn't do it. Try other words.
many_calls: The model asked for too many actions at once, so I did none of them. Please ask for fewer at a time.
long_arguments: What the model gave my tool was too long, so I didn't run it. Please ask for something shorter.
too_long: That is more than the model can read at once.
refused: The model server refused my request. The log says why.
no_network: I can't reach the model server. My head, clock and timers still work.
server: The model server had an error. Try again in a moment.
cut: The answer was cut off. Please ask again.
empty: The model gave me no answer. Please ask again.
slow: That took too long, so I gave up.
rounds: That took too many steps, so I stopped.
daily_cap: I've reached today's limit of model requests. My head, clock and timers still work.
