examples: [Set a timer for five minutes., Wake me at seven., Remind me at six to call Mum.]
