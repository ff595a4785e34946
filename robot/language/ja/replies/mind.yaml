no_model: すみません、それはわかりません。
did_you_mean: "{guess}、ということですか？"
try_saying: うまくわかりませんでした。「{example}」のように言ってください。
too_long: 長すぎて受け取れません。{limit}文字以内でお願いします。
spoke_too_long: 長すぎて聞き取れませんでした。もう少し短くお願いします。
broke: 内部で問題が起きました。詳しくはログをご覧ください。
done: 完了しました。
noted: わかりました。
nothing_said: まだ何も話していません。
not_available: それは今はできません。無効になっているか、必要な部品がありません。
bad_arguments: その値では実行できません。
tool_slow: 時間がかかりすぎたので、あきらめました。
tool_failed: うまくいきませんでした。詳しくはログをご覧ください。
confirm: "{action}を実行してもいいですか？"
confirm_with: "{action}を、{arguments}で実行してもいいですか？"
not_done: 実行できませんでした。{reason}
not_confirmed: わかりました。やめておきます。
type_here: 「左を向いて」や「ヘルプ」のように入力してください。終了は /exit です。
