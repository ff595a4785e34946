replies:
  playing: "{name}を再生します。"
  connecting: "{name}に接続しています。"
  song_by: "{artist}の{title}"
  this_is: "{name}を再生しています。"
  title_on: "{name}で、{title}が流れています。"
  is_paused: "{name}を一時停止しています。"
  paused: 一時停止しました。
  stopped: 再生を止めました。
  will_stop: "{duration}後に再生を止めます。"
  will_not_stop: スリープタイマーを解除しました。
  sleep_range: 再生を止めるまでの時間は、24時間までです。
  nothing: 今は何も再生していません。
  no_next: この次はありません。
  no_previous: この前はありません。
  which: どの局、またはどんな音楽にしますか？
  shall_i_search: 「{name}」というラジオ局を探しますか？
  nothing_to_play: 局の名前か音楽のジャンルを言うか、ラジオの設定に局を追加してください。
  no_speaker: ここではスピーカーが使えないので、再生できません。
  not_found: 「{name}」は見つかりませんでした。局はラジオの設定に追加できます。
  no_song: 音楽フォルダーに「{name}」は見つかりませんでした。
  no_folder: 曲を再生するには、音楽フォルダーの設定が必要です。ラジオ局なら再生できます。
  no_directory: ラジオ局の一覧につながりません。ネットワークを確認してください。
  cannot_play: "{name}を再生できませんでした。あとでもう一度試すか、ほかのものを選んでください。"
  lost: "{name}の再生を続けられないので、止めました。"

page:
  title: ラジオ
  name: 局、ジャンル、曲の名前
  own_music: 自分の音楽
  not_set_up: 再生できるものがありません。設定ファイルの [radio] に局か音楽フォルダを追加してください。
  play: 再生
  pause: 一時停止
  resume: 再開
  previous: 前へ
  next: 次へ
  stop: 停止
  paused: 一時停止中
  sleep: おやすみタイマー
  minutes: 分
  stops_in: あと{minutes}分で停止
  keep_on: 解除
