replies:
  done:
    turn_on: "{names}をつけました。"
    turn_off: "{names}を消しました。"
    percent: "{names}を{level}パーセントにしました。"
    degrees: "{names}を{level}度にしました。"
    open: "{names}を開けます。"
    close: "{names}を閉めます。"
    stop: "{names}を止めました。"
    heat: "{names}を暖房にしました。"
    cool: "{names}を冷房にしました。"
    lock: "{names}を施錠します。"
    unlock: "{names}を解錠します。"
    alarm_arm_away: "{names}の警戒を始めます。"
    alarm_disarm: "{names}を解除します。"
    start: "{names}を開始しました。"
    press: "{names}を押しました。"
    return_to_base: "{names}を戻します。"
  shall:
    turn_on: 今、{names}をつけますか？
    turn_off: 今、{names}を消しますか？
    percent: 今、{names}を{level}パーセントにしますか？
    degrees: 今、{names}を{level}度にしますか？
    open: "{names}を開けますか？"
    close: 今、{names}を閉めますか？
    stop: 今、{names}を止めますか？
    heat: 今、{names}を暖房にしますか？
    cool: 今、{names}を冷房にしますか？
    lock: 今、{names}を施錠しますか？
    unlock: "{names}を解錠しますか？"
    alarm_arm_away: 今、{names}の警戒を始めますか？
    alarm_disarm: "{names}を解除しますか？"
    start: 今、{names}を開始しますか？
    press: 今、{names}を押しますか？
    return_to_base: 今、{names}を戻しますか？
  states:
    "on": オン
    "off": オフ
    open: 開いた状態
    opening: 開いている途中
    closed: 閉まった状態
    closing: 閉まる途中
    locked: 施錠中
    unlocked: 解錠中
    jammed: 動かない状態
    armed: 警戒中
    disarmed: 解除中
    triggered: 発報中
    cleaning: 掃除中
    docked: 待機中
    idle: 待機中
  lights: ライト{count}台
  devices: 機器{count}台
  in_area: "{area}の{name}"
  is: "{name}は{state}です。"
  are: "{name}が{state}です。"
  none_is: "{state}のものはありません。"
  measure: "{value}{unit}"
  lit: "{name}はついていて、明るさは{level}パーセントです。"
  reads: "{name}の温度は{now}度です。"
  reads_and_aims: "{name}の温度は{now}度で、設定は{target}度です。"
  more: ほかに{count}台あります。
  which: "{names}、どれですか？"
  which_area: どの部屋ですか？
  twins: "{name}という機器が{count}台あります。ホームアシスタントで別々の名前を付けてください。"
  unknown: 使える機器の中に、{name}が見つかりません。
  nothing_exposed: ホームアシスタントで、アシストに公開された機器がありません。
  cannot: "{names}には、その操作はできません。"
  range: "{name}は{low}から{high}までです。"
  unavailable: "{names}から応答がありません。"
  guarded: 鍵やドアを開けたり、警備を解除したりするおそれのある操作は、設定でオフになっています。
  hidden_risk: 鍵やドアが開いたり、警備が解除されたりするおそれがあります。
  may_let_in: "{names}を開けたり解除したりするおそれがあります。実行しますか？"
  shall_i_now: 家の機器を今すぐ操作することになります。実行しますか？
  something: 鍵やドア
  down: ホームアシスタントにつながりません。
  unsure: ホームアシスタントから返事がなく、できたかどうか分かりません。
  token: ホームアシスタントがトークンを受け付けません。
  refused: ホームアシスタントで実行できませんでした。
  strange: ホームアシスタントの返事が読み取れません。

page:
  title: 家
  devices: 機器
  nothing_exposed: Home Assistant で Assist に公開されている機器がありません。
  actions: {on: オン, off: オフ, open: 開ける, close: 閉める, lock: 施錠, unlock: 解錠, arm: 警備, disarm: 警備解除,
    stop: 止める, heat: 暖房, cool: 冷房}
  levels: {percent: パーセント, degrees: 温度}
  set: 設定
