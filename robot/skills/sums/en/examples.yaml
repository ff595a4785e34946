examples: ["What's 15 percent of 80?", "How many grams is 8 ounces?"]
