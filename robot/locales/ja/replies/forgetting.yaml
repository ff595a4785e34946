forget_what: 何を忘れましょうか？話題か日付、または全部と言ってください。
nothing_to_forget: それに当たる記憶はありません。
confirm_forget: "{count}件の記憶を完全に消します。よろしいですか？"
forgotten: 忘れました。
cannot_erase: 最後まで消せませんでした。理由はログをご覧ください。
