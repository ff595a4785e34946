guessing:
  hint: 何か冗談を言って
  cue: '冗談|ジョーク|[だダ][じジ][ゃャ]|笑|(面白|おもしろ)い話'
  undecided: [general_greet]
  guesses:
    tell_joke:
      labels: [general_joke]
      ask: 冗談を聞きたい
    abilities:
      cue: '機能|でき|出来|頼め|してくれる|使|得意'
      examples: ["(どんな機能があるの|何を頼めるの|何をしてくれるの|どうやって使えばいいの|何が得意なの)"]
      ask: 私にできることを知りたい
