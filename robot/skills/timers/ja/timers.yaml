lists:
  comma: {"yes": "-"}

rules:
  timer: "[キッチン]タイマー|カウントダウン"
  set: "[を]((セット|設定|スタート|開始|作成|起動)[<do>]|かけて|かける|かけといて|作って|つけて|付けて|入れて|始めて|やって|して)"
  another: "もう(一つ|1つ|ひとつ|一個|1個|一回|一度)[の]|別の|新し(い|く)|追加で"
  for: "{label}[の|用の|用に|のために]"
  long: "[今から][<roughly>][<another>][({duration}|{number:amount}){oops}]{duration}[くらい|ぐらい|ほど|だけ]"
  one_more: "{also}[{label}[は|を|の]]{duration}|{comma:also}{label}[は|を|の]{duration}"
  count: "[を]計って|[を]計る|数えて|(カウント[ダウン]|計測)<do>"

intents:
  ask_how_long:
    - "[<another>]<timer>[<set>]|時間[を]計って"
    - "<for><timer><set>|{label}の<timer>"
  start_timer:
    - "[<another>][<for>]<long>[の|で|に|後に]<timer>[<set>|<count>]"
    - "[<another>][<for>]<timer>[を|で]<long>[で|に|後に][<set>|<count>]"
    - "<long>[の|で]<for><timer>[<set>]"
    - "<long>の<timer>[を]追加[<do>]"
    - "<timer><set><long>"
    - "[{label}[を|の]]<long>(<count>)"
    - "<later>(教えて|知らせて|お知らせして|呼んで|鳴らして|ならして|声[を]かけて)"
    - "[{label}[は|を|の]]{duration}[の<timer>]<one_more>[<one_more>]([の|で]<timer>[<set>]|<count>|で<set>)"
    - "<timer>[を][{label}[は|を]]{duration}<one_more>[<one_more>][で][<set>]"

answers:
  how_long:
    - "(<long>|{number:minutes})[で|に<do>]"

# These say what to do to a timer, and are no label.
alters_a_timer: '^(変更|延長|短縮)$'
# As in 7時にセットしてある, which asks for nothing.
is_a_statement: '(セットして|設定して|かけて)(ある|あります)[よね。]*$'
