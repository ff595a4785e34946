titles: {shopping: 買い物, to-do: やること, packing: 持ち物, wish: 欲しいもの}

replies:
  title: "{name}リスト"
  the: "{list}"
  more: ほか{count}件
  added: "{list}に{items}を追加しました。"
  already: "{list}にはもう{items}があります。"
  removed: "{list}から{items}を消しました。"
  cleared: "{list}を空にしました。消したのは{items}です。"
  restored: "{list}に{items}を戻しました。"
  has: "{list}には{items}があります。"
  yes_has: はい、{items}は{list}にあります。
  absent: "{list}に{items}はありません。"
  absent_everywhere: どのリストにも{items}はありません。
  on_several: "{lists}にあります。リストの名前もつけて、もう一度言ってください。"
  empty: "{list}には何もありません。"
  count_one: "{list}には1件あります。"
  count: "{list}には{count}件あります。"
  no_lists: リストはまだありません。「買い物リストに牛乳を追加して」のように言ってください。
  one_list: リストは{lists}だけです。
  lists: リストは{count}個あります。{lists}です。
  already_undone: そのあとリストが変わったので、戻すものはありません。
  ask_add: "{list}に何を追加しますか？"
  ask_name: リストの名前は何にしますか？
  ask_which: どのリストですか？
  ask_what_to_remove: 何を消しますか？
  ask_remove: "{list}から{items}を消しますか？"
  ask_swap: "{old}を{new}に変えますか？"
  no_items: 追加するものか、消すものを教えてください。
  item_too_long: 項目は{most}文字までなので、何も変えていません。短く言い直してください。
  name_too_long: リストの名前は{most}文字までです。短い名前にしてください。
  list_full: "{list}は{most}件までなので、何も変えていません。先にいくつか消してください。"
  too_many_lists: リストは{most}個までです。先にどれかを空にしてください。
  broken: リストのファイルが使えないため、できませんでした。詳しくはログを見てください。
  fault: リストを読めません。理由はログにあります。
  mended: リストのファイルが壊れていました。読める分は残しました。リストを確かめてください。

page:
  title: リスト
  empty: このリストには何もありません。
  new_item: 追加するもの
  add: 追加
  remove: 削除
  clear: 空にする
  new_list: 新しいリスト
  list_name: 新しいリストの名前
  fault: リストが使えません
