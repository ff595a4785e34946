replies:
  cannot_read: 今は記憶を開けません。
  cannot_write: 今は新しいことを覚えられません。
  remembered: 覚えておきます。
  replaced: "{old}の代わりに覚えておきます。"
  withdrawn: 「{fact}」を取り消しました。
  back_to: 「{fact}」を取り消して、{old}に戻しました。
  known_before: 「{fact}」は前にも聞いているので、そのまま覚えています。
  empty_fact: 何を覚えましょうか？
  long_fact: 長すぎて覚えられません。{limit}文字以内でお願いします。
  which_fact: 当てはまるものが複数あります。どれを直しますか？{facts}
  you_told: 「{fact}」と聞いています。
  they_told: "{name}さんから「{fact}」と聞いています。"
  someone_told: 「{fact}」と聞いています。
  told_on: "{when}に、{told}"
  day_and_time: "{day}の{time}"
  changed_since: これは以前の内容です。
  and_more: ほかに{count}件あります。
  no_facts: それについて覚えていることはありません。
  hello: こんにちは、{name}さん。
  who_speaks: どなたですか？
  voice_unknown: 声では分かりませんでした。お名前は何ですか？
  mistaken: 失礼しました。どなたですか？
  shall_i_remember: 覚えておきましょうか？
  nothing_of_you: あなたについては、まだ何も聞いていません。
  you_are: "{name}さんです。"
  untold_what: "{thing}は、まだ聞いていません。"
  untold_when: "{thing}がいつかは、まだ聞いていません。"
  untold_where: "{thing}の場所は、まだ聞いていません。"
  untold_that: それは、まだ聞いていません。
  unknown_what: "{thing}は分かりません。"
  unknown_when: "{thing}がいつかは分かりません。"
  unknown_where: "{thing}の場所は分かりません。"
  unknown_that: それは分かりません。
  my_thing: 私の{thing}
  their_thing: "{name}の{thing}"
  it_is: "{thing}は{value}"
  they_are: "{thing}は{value}"
  my_birthday: 私の誕生日
  birthday_of: "{name}の誕生日"
  bad_name: 名前は{limit}文字以内で教えてください。
  no_birthday: "{name}さんの誕生日を教えてください。"
  profile_added: "{name}さんのプロフィールを登録しました。"
  profile_exists: "{name}さんのプロフィールはすでに登録されています。"
  no_profile: "{name}さんのプロフィールは登録されていません。"
  birthday: "{name}さんの誕生日は{birthday}です。"
  bad_date: 「{text}」を日付として読めません。年月日で教えてください。
  backwards: 期間の終わりが始まりより前になっています。
  no_chats: その頃にお話しした記録はありません。
  you_said: "{quotes}とおっしゃっていました。"
  quote: 「{text}」
  their_quote: "{name}さんの「{text}」"
  between_quotes: 、

  forget_what: 何を忘れましょうか？話題か日付、または全部と言ってください。
  nothing_to_forget: それに当たる記憶はありません。
  nothing_just_now: ここ数分は何も話していません。前のことなら、話題か日付を言ってください。
  confirm: "{what}を完全に消します。よろしいですか？"
  forgotten: "{what}を忘れました。"
  partly_forgotten: "{what}を消しました。"
  cannot_erase: 最後まで消せませんでした。理由はログをご覧ください。

  fact: 「{text}」
  their_fact: "{name}さんの「{text}」"
  profile: "{name}さんの誕生日"
  conversation: 「{text}」という会話
  unrecorded: 今の会話
  of_day: "{first}の{what}"
  of_days: "{first}から{last}までの{what}"

  facts: [メモ1件, "メモ{count}件"]
  more_facts: [ほかのメモ1件, "ほかのメモ{count}件"]
  conversations: [会話1件, "会話{count}件"]
  likeness: "{name}さんの声や顔"
  likenesses: [1人の声や顔, "{count}人の声や顔"]
  labels: [終わったリマインダーやリストの項目1件, "終わったリマインダーやリストの項目{count}件"]
  copies: [記憶の古いコピー1件, "記憶の古いコピー{count}件"]
  staying:
    - 設定中のリマインダーやリストの項目1件はそのままです。不要なら消してください。
    - 設定中のリマインダーやリストの項目{count}件はそのままです。不要なら消してください。
  missed:
    - データフォルダのファイル1件は、壊れているか使用中のため消せず、内容が残っているかもしれません。ファイル名はログをご覧ください。
    - データフォルダのファイル{count}件は、壊れているか使用中のため消せず、内容が残っているかもしれません。ファイル名はログをご覧ください。
  fault: 今は記憶が使えないので、覚えておけません。理由はログにあります。
  mended: 記憶のファイルが壊れていました。読める分は残しましたが、一部は失われたかもしれません。

page:
  title: 記憶
  search: 記憶を検索
  no_facts: 「覚えて」と頼んだことがここに並びます。
  no_hits: 見つかりませんでした。
  more: もっと見る
  with_outdated: 訂正前の内容も表示
  outdated: 訂正前
  new_fact: 覚えてほしいこと
  remember: 覚える
  correct: 訂正
  save: 保存
  restore: 復活させる
  forget: 忘れる
  kinds: {fact: 覚えたこと, profile: 誕生日}
  fault: 記憶が使えません
