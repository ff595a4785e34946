bare_mention: "はい、ご用件は何でしょうか。"
