letters: "[ぁ-ヿ一-鿿]"

asleep: おやすみ中
listening: 聞いています
thinking: 考えています
speaking: 話しています
ringing: お知らせ中
muted: ミュート中
offline: 再接続しています…
lost: ロボットから応答がありません。表示は最後に届いた状態です。

views: 画面
robot_view: ロボット
settings_view: 設定
health_view: 診断
undo: 元に戻す
yes: はい
no: いいえ
close: 閉じる
loading: 読み込んでいます…

head: ロボットの頭
drag: ドラッグか矢印キーで向きを変えられます。
own_sides: 左右はロボットから見た向きです。
own_left: ロボットの左
own_right: ロボットの右
up: 上
down: 下
call: 「{call}」と呼んでください
call_unheard: 今は「{call}」と呼んでも聞こえません
call_by_button: 本体のボタンか「起こす」を押してください
last_heard: 最後の言葉
nothing_heard: まだありません
models:
  none: モデルなし（コマンドのみ）
  checking: モデルを確認しています…
  connected: モデルに接続済み
  failing: モデルを使えません
downloading: "{name} をダウンロード中（{done} / {total} MB）。詳しくは「診断」へ"
pan: 左右
tilt: 上下
released: 脱力
microphone: マイク
wake: 起こす
mute: ミュート

conversation: 会話
no_lines: 呼びかけるか、入力するか、マイクのボタンを押して話してください。
examples: [左を向いて, 今何時？, 5分のタイマーをかけて, うなずいて]
message: メッセージを入力
send: 送信
stop: 返事を止める
stopped: 止めました
waiting: 順番待ち
failed: （失敗しました）
what_to_say: 何が言える？
guide: モデルがなくても使える言い方の例です。言い回しを変えても通じます。
too_long: 長すぎます。{limit}文字以内にしてください。
too_many_waiting: 順番待ちがいっぱいです。少し待つか、「返事を止める」を押してください。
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

talk: 押しながら話す
talking:
  held: 聞いています。離すと送信します。
  tapped: 聞いています。もう一度押すと送信します。
  recognising: 処理しています…
no_words: 聞き取れませんでした。ボタンを押したまま話してください。
spoke_too_long: "{limit}秒を超えたので送信しませんでした。もう少し短く話してください。"
cannot_recognise: 音声認識の準備ができていません。文字で入力してください。理由は「診断」で確認できます。
no_voice: 音声合成が使えないため、返事は表示だけになります。理由は「診断」で確認できます。
microphone_insecure: 別の端末から HTTP で開いたページでは、ブラウザがマイクを許可しません。SSH トンネルか HTTPS で開いてください。手順は docs/page.md にあります。
microphone_denied: ブラウザがマイクをブロックしています。このサイトの設定で許可してください。
microphone_absent: このブラウザではマイクが見つかりません。マイクをつなぐか、文字で入力してください。
microphone_busy: マイクを開けませんでした。マイクを使っているほかのアプリを閉じてください。

token: トークン
token_needed: このロボットの WEB_TOKEN を入力してください。
token_wrong: トークンが違います。
enter: 開く
sign_out: ログアウト

original: 詳細（英語）
command: 実行するコマンド：
refusals:
  400: 入力した内容を受け付けられません。値を確認してください。
  401: トークンが違います。ページを開き直して、入力してください。
  403: このアドレスからは操作できません。ロボットが表示したアドレスで開いてください。
  404: この操作は使えません。ページを開き直してください。
  408: 送信に時間がかかりすぎました。通信の状態を確認して、もう一度お試しください。
  409: 今は実行できません。「診断」で、部品と設定を確認してください。
  413: データが大きすぎます。短くして、もう一度お試しください。
  429: 操作が集中しています。少し待ってからお試しください。
  other: うまくいきませんでした。理由はロボットのログにあります。
cures:
  microphone: マイクの接続を確認し、「設定」でマイクを選んでください。それまでは、文字の入力か、このページのマイクのボタンで話せます。
  speaker: スピーカーの接続を確認し、「設定」でスピーカーと声を選んでください。それまでは、返事やお知らせはこのページに表示されます。
  recogniser: 音声認識を始められません。初回はモデルをダウンロードするので、ネットワークを確認してください。認識サーバーを使う場合は、そのアドレスも確認してください。
  head: サーボの電源と配線を確認してください。ラズベリーパイでは I2C を有効にする必要があります。
  pins: ライトとボタンの配線と、設定のピン番号を確認してください。
  camera: カメラをつなぎ直し、ほかのアプリが使っていないか確認してください。
  page: 同じポートを使っているプログラムを止めるか、設定のポート番号を変えてください。
  slack: ネットワークと、Slack のトークンを確認してください。
  other: 原因と対処は「診断」で確認できます。

parts:
  microphone: マイクが使えません
  speaker: スピーカーが使えません
  recogniser: 音声認識が使えません
  head: 首を動かせません
  pins: ライトとボタンが使えません
  camera: カメラが使えません
  page: ページを開けません
  slack: Slack に接続できません
