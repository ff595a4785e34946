guessing:
  hint: 音量を上げて
  cue: '音|声|ボリューム|スピーカー|ミュート|サイレント|マナーモード|静か|うるさ|聞[こき]|大きく|小さく'
  undecided: [audio_volume_other]
  lists:
    to: {"yes": "に|まで"}
    complaint:
      1: "聞こえ(ない|ません|にくい|づらい)|聞き取(れない|りにくい)|小さ(い|すぎ)"
      -1: "うるさ(い|すぎ)|やかましい|大き(い|すぎ)"
    direction:
      1: "上げ|大きく|アップ|高く|増や|大き(い|な|めの)(声|音)で|大きめ"
      -1: "下げ|小さく|ダウン|低く|減ら|落と|絞|抑え|小さ(い|な|めの)(声|音)で|小さめ|控えめ"
  not_ours: テレビ|電話|スマホ|マイク|低音|高音|電気|照明|明る|温度
  guesses:
    change_volume:
      labels: [audio_volume_up, audio_volume_down]
      like: [set_volume]
      examples:
        - "[もう少し|ちょっと](音|声|音量|ボリューム)[を](絞って|抑えて|控えめにして|高くして|低くして|大きめにして|小さめで|上げられる|下げられる)"
        - "(声|音)が(聞こえない|聞き取りにくい|うるさい|でかい)[よ|んだけど]|よく聞こえないから大きくして"
      spot:
        amount: "(<percent>|{extreme:percent}){to}|<percent>"
        how: "{direction:way}"
        why: "{complaint:way}"
      blocked_by: 速|上げ|下げ
      ask: 音量を変える
    mute:
      cue: 'ミュート|サイレント|マナーモード|[消無]音|静かに|黙|(音|スピーカー).*(消|切|オフ|ないで|なし)'
      hint: 1時間ミュートして
      labels: [audio_volume_mute]
      examples: ["[<a_while>](音|スピーカー)(を切って|を鳴らさないで|なしにして)|[<a_while>](無音|消音|ミュート)(にしといて|でお願い|にしたい)"]
      spot:
        length: "{duration}"
        wish: "(出さ|鳴らさ|話さ|しゃべら|喋ら)ないで"
      blocked_by: 解除|まで|今日|音楽
      ask: "[{length}]ミュートする"
    unmute:
      cue: 'ミュート|消音|(音|声).*(戻|出し|オン)'
      examples: ["(ミュート|消音)(やめて|終わり|を戻して|はもういい)|(音|声)(を戻して|出していいよ)"]
      ask: ミュートを解除する
    tell_volume:
      examples: ["(音量|ボリューム)(って今いくつ|はどのくらいになってる|の設定を確認したい)"]
      ask: 今の音量を知りたい
