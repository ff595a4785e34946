asleep: おやすみ中
listening: 聞いています
thinking: 考えています
speaking: 話しています
ringing: お知らせ中
muted: ミュート中
offline: 再接続しています…

views: 画面
robot_view: ロボット
settings_view: 設定
health_view: 診断
undo: 元に戻す
yes: はい
no: いいえ
close: 閉じる

head: ロボットの頭
drag: ドラッグか矢印キーで向きを変えられます
pan: 左右
tilt: 上下
released: 脱力
microphone: マイク
wake: 起こす
mute: ミュート

conversation: 会話
no_lines: 呼びかけるか、文字で話しかけてください。
examples: [左を向いて, 今何時？, 5分のタイマーをかけて, うなずいて]
message: メッセージを入力
send: 送信
you: あなた
not_kept: 忘れるように頼んだ内容は残しません。
unreachable: ロボットから応答がありません。起動しているか確認してください。
routes: {command: オフラインコマンド, model: モデル, none: 応答なし}
stages:
  heard: 聞き取り
  committed: 確定
  recalled: 記憶の検索
  asked: 問い合わせ
  first_token: 応答開始
  written: 応答完了
  first_sound: 発話開始

token: トークン
token_needed: このロボットの WEB_TOKEN を入力してください。
token_wrong: トークンが違います。
enter: 開く

parts:
  microphone: マイクが使えません
  speaker: スピーカーが使えません
  recogniser: 音声認識が使えません
  head: 首を動かせません
  pins: ライトとボタンが使えません
  camera: カメラが使えません
  page: ページを開けません
  slack: Slack に接続できません
