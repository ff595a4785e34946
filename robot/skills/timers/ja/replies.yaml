replies:
  set_timer: "{length}のタイマーをセットしました。"
  set_named_timer: 「{label}」のタイマーを{length}でセットしました。
  set_alarm: "{when}にアラームをセットしました。"
  set_reminder: "{when}に「{label}」とお知らせします。"
  set_countdown_reminder: "{length}後に「{label}」とお知らせします。"
  name_timer: "{long}のタイマー"
  name_named_timer: 「{label}」のタイマー
  name_alarm: "{when}のアラーム"
  name_reminder: "{when}のリマインダー「{label}」"
  status_timer: "{long}のタイマーは残り{left}です。"
  status_named_timer: 「{label}」のタイマーは残り{left}です。
  status_alarm: "{when}にアラームがあります。"
  status_reminder: "{when}にリマインダー「{label}」があります。"
  status_countdown_reminder: "{left}後にリマインダー「{label}」があります。"
  not_on: "{days}は鳴りません。"
  several: "{name}（{count}件）"
  overdue: "{name}は、もう時間になっています。"
  ring_timer: "{long}のタイマーが終わりました。"
  ring_named_timer: 「{label}」の時間です。
  ring_alarm: "{time}です。アラームの時間です。"
  ring_reminder: リマインダーです。「{label}」の時間です。
  missed_timer: "{when}に終わった{long}のタイマーを、お知らせできませんでした。"
  missed_named_timer: "{when}に終わった「{label}」のタイマーを、お知らせできませんでした。"
  missed_alarm: "{when}のアラームを、お知らせできませんでした。"
  missed_reminder: "{when}のリマインダー「{label}」を、お知らせできませんでした。"

  when: "{day}の{time}"
  that_is: "{date}です。"
  every: 毎週{days}
  every_day: 毎日
  every_weekday: 平日
  every_weekend: 毎週土曜日と日曜日

  cancelled: "{names}を取り消しました。"
  skipped: "{repeats}は、{day}だけお休みにします。"
  left_over: 一度に読み上げられないため、残りの{count}件はそのままです。取り消すには、もう一度言ってください。
  ask_cancel: "{names}を取り消しますか？"
  ask_skip: "{repeats}を、{day}だけお休みにしますか？"
  ask_cancel_and_skip: "{names}を取り消して、{repeats}を{day}だけお休みにしますか？"
  nothing_ringing: 今は何も鳴っていません。
  brought_back: "{names}を元に戻しました。"
  already_gone: それはもう鳴ったか取り消されているので、元に戻せません。
  restarted: "{name}を、{length}でかけ直しました。"
  extended: 残り{left}になりました。
  snoozed: "{length}後にもう一度お知らせします。"
  more: ほかに{count}件あります。
  none: タイマーもアラームもリマインダーもありません。
  no_timer: タイマーはありません。
  no_alarm: アラームはありません。
  no_reminder: リマインダーはありません。
  no_such: それは見つかりませんでした。
  nothing_rang: 最近鳴ったものはありません。
  clock_may_be_wrong: ネットワークで時刻を確認できなかったため、時計がずれているかもしれません。

  how_long: 何分にしますか？
  how_much: 何分ですか？
  what_time: 何時にしますか？
  which_days: 何曜日にしますか？
  about_what: 何をお知らせしますか？
  which: "{names}、どれですか？"
  which_of_many: "{count}件あります。どれですか？"

  too_short: タイマーは1秒以上にしてください。
  too_long: 長すぎます。タイマーは{limit}までです。
  too_little_left: 残りは{left}しかありません。
  too_many: タイマーとリマインダーは{limit}件までです。先にいくつか取り消してください。
  long_label: 内容が長すぎます。{limit}文字以内にしてください。
  bad_time: その時刻はわかりません。
  bad_day: その日付はわかりません。
  past: その時刻はもう過ぎています。
  too_far: 先すぎます。{years}年先までにしてください。
  not_a_timer: 時間を足せるのはタイマーだけです。アラームはセットし直してください。
  cannot_pause: タイマーの一時停止はできません。時間の追加か、取り消しならできます。
  broken: タイマーのファイルが使えないため、できませんでした。詳しくはログを見てください。
  fault: タイマーを読めないので、鳴らないかもしれません。理由はログにあります。
  mended: タイマーのファイルが壊れていました。読める分は残しました。アラームを確かめてください。

page:
  title: タイマー
  no_timers: 何もセットされていません。
  repeats: 繰り返し
  cancel: 取り消す
  kinds: {timer: タイマー, alarm: アラーム, reminder: リマインダー}
  fault: タイマーが使えません
