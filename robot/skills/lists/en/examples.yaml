examples: [Add milk to the shopping list., "What's on the shopping list?"]
