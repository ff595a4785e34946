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
  ring_owned_reminder: "{owner}さん、リマインダーです。「{label}」の時間です。"
  missed_owned_reminder: "{owner}さん、{when}のリマインダー「{label}」を、お知らせできませんでした。"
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
  every_hour: 1時間ごと
  every_minute: "{length}ごと"
  limited: "{days}の{cycle}"
  every_2_day: 1日おき
  every_n_day: "{count}日ごと"
  every_2_week: 隔週{days}
  every_n_week: "{count}週間ごとの{days}"
  every_1_month: 毎月{days}
  every_n_month: "{count}か月ごとの{days}"
  every_12_month: 毎年{month}{days}
  nth_weekday: "{nth}{days}"
  last_week: 最終
  last_day: 末日
  next_is: 次は{when}です。
  day_and_night: 取り消すまで、夜も鳴ります。
  short_months: その日がない月は、末日に鳴ります。
  their_name: "{owner}さんの{words}"
  their_status: "{words}これは{owner}さんのものです。"
  owners: "{owner}さん"
  it_is_theirs: それは{owners}のものです。
  ask_hear_theirs: あなたのものはありません。{owners}のものを読み上げますか？
  for_someone: "{who}、{label}"

  cancelled: "{names}を取り消しました。"
  skipped: "{repeats}は、{day}だけお休みにします。"
  left_over: 一度に読み上げられないため、残りの{count}件はそのままです。取り消すには、もう一度言ってください。
  ask_cancel: "{names}を取り消しますか？"
  ask_skip: "{repeats}を、{day}だけお休みにしますか？"
  ask_cancel_and_skip: "{names}を取り消して、{repeats}を{day}だけお休みにしますか？"
  nothing_to_cancel: 取り消すものはありません。
  never_mind: はい、やめておきます。
  ask_undo: 最後の変更は「{said}」です。取り消しますか？
  nothing_ringing: 今は何も鳴っていません。
  brought_back: "{names}を元に戻しました。"
  already_gone: それはもう鳴ったか取り消されているので、元に戻せません。
  restarted: "{name}を、{length}でかけ直しました。"
  paused: "{name}を一時停止しました。残り{left}です。"
  resumed: "{name}を再開しました。残り{left}です。"
  is_paused: 一時停止中です。
  renamed: "{name}の名前を「{label}」に変えました。"
  moved: "{name}を、{when}に変えました。"
  moved_and_renamed: "{name}を、{when}の「{label}」に変えました。"
  ask_move: "{name}を、{when}に変えますか？"
  ask_change: "{name}を変えますか？"
  nothing_then: その時間のアラームやリマインダーはありません。
  nothing_on: "{day}のアラームやリマインダーはありません。"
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
  which_day: それは何月何日ですか？
  which_days: 何曜日にしますか？
  which_date: 何日にしますか？
  to_when: いつに変えますか？
  to_what: 何という名前にしますか？
  about_what: 何をお知らせしますか？
  which: "{names}、どれですか？"
  one_alike: "残り{left}の{nth}"
  which_of_many: "{count}件あります。どれですか？"

  too_short: タイマーは1秒以上にしてください。
  too_long: 長すぎます。タイマーは{limit}までです。
  too_little_left: 残りは{left}しかありません。
  too_many: タイマーとリマインダーは{limit}件までです。先にいくつか取り消してください。
  long_label: 内容が長すぎます。{limit}文字以内にしてください。
  bad_time: その時刻はわかりません。
  bad_day: その日付はわかりません。
  bad_cycle: その繰り返しはできません。{minutes}分ごとから毎年までにしてください。
  past: その時刻はもう過ぎています。
  too_far: 先すぎます。{years}年先までにしてください。
  not_a_timer: 時間を足せるのはタイマーだけです。アラームは「7時に変えて」のように言ってください。
  cannot_pause: 一時停止できるのはタイマーだけです。アラームは、1日だけお休みにするか、取り消せます。
  broken: タイマーのファイルが使えないため、できませんでした。詳しくはログを見てください。
  fault: タイマーを読めないので、鳴らないかもしれません。理由はログにあります。
  mended: タイマーのファイルが壊れていました。読める分は残しました。アラームを確かめてください。

places: [1つ目, 2つ目, 3つ目, 4つ目, 5つ目]
# "other" serves for the rest.
nth_day: {other: "{}日"}
nth_week: {other: "第{}"}

page:
  title: タイマー
  no_timers: 何もセットされていません。
  kinds: {timer: タイマー, alarm: アラーム, reminder: リマインダー}
  ringing: お知らせ中
  stop: 止める
  snooze: スヌーズ
  paused: 一時停止中
  cancel: 取り消す
  pause: 一時停止
  resume: 再開
  one_more_minute: +1分
  edit: 編集
  skip: 1日休む
  unskip: 休みをやめる
  new_timer: タイマーを追加
  new_alarm: アラーム・リマインダーを追加
  hours: 時間
  minutes: 分
  seconds: 秒
  label: 名前（省略可）
  time: 時刻
  repeat: 繰り返す曜日
  weekdays: {monday: 月, tuesday: 火, wednesday: 水, thursday: 木, friday: 金, saturday: 土, sunday: 日}
  more: 日付や、ほかの繰り返し
  date: 日付
  every: 繰り返す間隔
  unit: 単位
  units: {minute: 分, hour: 時間, day: 日, week: 週間, month: か月, year: 年}
  start: スタート
  save: 保存
  fault: タイマーが使えません
