examples: [Remember that the keys are in the bowl., "What do you remember?"]
