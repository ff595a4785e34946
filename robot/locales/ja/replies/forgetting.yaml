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
labels: [終わったリマインダー1件, "終わったリマインダー{count}件"]
copies: [記憶の古いコピー1件, "記憶の古いコピー{count}件"]
staying:
  - 設定中のリマインダー1件はそのままです。不要ならキャンセルしてください。
  - 設定中のリマインダー{count}件はそのままです。不要ならキャンセルしてください。
missed:
  - データフォルダのファイル1件は、壊れているか使用中のため消せず、内容が残っているかもしれません。ファイル名はログをご覧ください。
  - データフォルダのファイル{count}件は、壊れているか使用中のため消せず、内容が残っているかもしれません。ファイル名はログをご覧ください。
