lists:
  way: {1: "上げて|上げる|大きく[<do>]|アップ[<do>]", -1: "下げて|下げる|小さく[<do>]|ダウン[<do>]|(落|お)として"}
  size: {1: "大き(な|い)|大きめの", -1: "小さ(な|い)|小さめの"}
  size_of: {1: 大きく, -1: 小さく}
  too: {1: "小さい|小さすぎ(る|ます)", -1: "大きい|大きすぎ(る|ます)"}
  extreme: {100: "最大|マックス", 50: 半分, 10: 最小}

rules:
  volume: "音量|ボリューム|声|音"
  little: "[もう](少し|ちょっと)[だけ]|もっと"
  percent: "{number:percent}(パーセント|%)|[レベル]{number:level}"

intents:
  more:
    - "(もう|あと)(少し|ちょっと|ちょい)[だけ]|もっと|さらに"
  change_volume:
    - "[<little>]<volume>[を][<little>|<percent>]{way}"
    - "[<little>]{size:way}(声|音)で[話して|しゃべって|喋って]"
    - "<little>{size_of:way}[して|話して|しゃべって|喋って]"
    - "<volume>[が]{too:way}"
  set_volume:
    - "(音量|ボリューム)[を](<percent>|{extreme:percent})[(に|まで)[<do>|(設定|セット)[<do>]|上げて|下げて]|で]"
  tell_volume:
    - "[今の](音量|ボリューム)(は[いくつ|どれくらい|何パーセント][<is_it>]|<tell>)"

replies:
  volume: 音量は{percent}パーセントです。
  volume_back: 音量を{percent}パーセントに戻しました。
  loudest: これが最大の音量です。
  quietest: これが最小の音量です。
  volume_range: 音量は0から100パーセントまでです。
