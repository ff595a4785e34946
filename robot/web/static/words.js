// The page's words, in the robot's language.

export const words = await (await fetch("words.json")).json();

document.documentElement.lang = words.language;
for (const node of document.querySelectorAll("[data-text], [data-label], [data-hint]")) {
  const { text, label, hint, tip } = node.dataset;
  if (text) node.textContent = words[text];
  if (label) node.setAttribute("aria-label", words[label]);
  if (hint) node.placeholder = words[hint];
  if (tip) node.title = words[tip];
}

/** Whether a message is in the page's language. Drivers and the API's refusals write English. */
export const isReadable = (text) => new RegExp(words.letters).test(text);

export const filled = (template, values) => template.replace(/{(\w+)}/g, (_, name) => values[name]);
