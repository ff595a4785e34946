hello: こんにちは！
good_morning: おはようございます！
good_afternoon: こんにちは！
good_evening: こんばんは！
fine: 元気です。ありがとうございます。
thanks: どういたしまして。
my_name: 私は{name}です。
abilities: 首を動かしたり、時刻を伝えたり、タイマーやリマインダーをセットしたりできます。「左を向いて」や「3分のタイマー」と言ってみてください。
abilities_away: ここでは、世界各地の時刻と日付をお伝えできます。タイマーは本体でだけ使えます。
type_here: 「左を向いて」や「ヘルプ」のように入力してください。終了は /exit です。
here: はい、聞こえています。
sleep: はい、また呼んでください。
which_way: どちらを向きますか？
volume: 音量は{percent}パーセントです。
volume_back: 音量を{percent}パーセントに戻しました。
loudest: これが最大の音量です。
quietest: これが最小の音量です。
volume_range: 音量は0から100パーセントまでです。
