lists:
  kind: {timer: "タイマー", alarm: "アラーム|目覚まし[時計]", reminder: "リマインダー|リマインド"}
  all: {every: "全部|全て", both: "両方|どっちも|どちらも"}
  hush: {"yes": "止めて|止める|消して|切って|(止め|消し|切っ)といて|(消し|切っ)ちゃって|(ストップ|停止|終了)[<do>]|オフ[に<do>]"}
  cancel: {"yes": "(キャンセル|解除)[<do>]"}
  skip: {"yes": "スキップ[<do>]|飛ばして|[お]休みに<do>|鳴らさないで"}
  upcoming: {"yes": "次の"}
  newest: {"yes": "最後の|さっきの"}
  it: {"yes": "それ|これ"}
  less: {"yes": "減らして|へらして|短くして|縮めて|引いて|短縮[<do>]"}
  first: {1: "最初|はじめ|一つ目|ひとつめ", 2: "二つ目|ふたつめ", 3: "三つ目|みっつめ", 0: "最後"}
  resume: {"yes": "再開[<do>]|続けて"}
  or_set: {"yes": "<do>"}
  to: {"yes": "[を]"}
  shift: {1: "遅らせて|遅く<do>|後ろにずらして", -1: "早めて|早く<do>|前にずらして"}
  from_now: {"yes": "-"}
  unsure: {"yes": "-"}
  an_alarm: {alarm: "-"}
  waking: {alarm: 起こさ}

rules:
  detail: "{duration:length}|<moment>|[({days_ahead}|{this_half})の]{label}"
  are_set: "((設定|セット)(されて|して)|かかって|かけて|動いて|入って|入れて)([い](る|た|ます|ました)|ある|あった)[の|ん|っけ]|(ある|あった|あります|ありました)[の|ん|っけ]|(かけ|セットし|設定し)たっけ"
  my: "(私|わたし|あたし|僕|ぼく|俺|おれ|自分)の"
  it: "[<my>][今[の]|この|その|{upcoming}|{newest}|設定した|[今]<are_set>][{all}[の]][<detail>[の]][{all}の]{kind}[と{kind}][を|は|が|って][{all}]"
  some: "<it>|<detail>の(やつ|方|ほう)[を|は]"
  new_time: "{number:amount}|{duration}|<later>{from_now}|<moment>"
  alter: "に(変えて|かえて|変更[<do>]|{or_set}|ずらして|直して|移して)"
  show: "[一覧|リスト][を](教えて|見せて|読み上げて|読み上げる|読んで|(表示|確認)[<do>])|一覧"
  how_long: "(何(分|秒|時間)|どれ(くらい|ぐらい|だけ)|どの(くらい|ぐらい))[残って[い](る|ます)][<is_it>][<tell>]"
  left: "(あと|後|残り[時間][は][あと])<how_long>|残り[の]時間[は|<tell>]|残り(は|<tell>)|<how_long>残って[い](る|ます)"
  longer: "(追加|延長|プラス)[<do>]|足して|たして|増やして|ふやして|延ばして|伸ばして|のばして|長くして"
  delete: "取り消し[て]|取り消す|(削除|クリア|消去)[<do>]|[もう|やっぱ[り]](いらない|要らない|(いらん|要らん|いらへん)[わ|で]|不要|必要ない|(なし|無し)[で|に<do>])|もう(いい|ええ)[や|わ|で]|取り消しといて|外して"
  for_a_while: "ちょっと[だけ]|少し|しばらく|一旦|いったん|一時|一回"
  from_there: "(続き|つづき|途中|さっきの続き|止めた(ところ|とこ))から"
  more: "[あと|もう]{duration}[だけ]"

intents:
  show:
    - "<it>[の]<show>|<some>[の]<left>|[{label}[は|の|って]]<left>"
    - "<it>((いつ|何時)[に][<are_set>|した[っけ]|だった[っけ]|鳴る[の]|鳴ります][<is_it>]|[何が|何か|いくつ|何個|何件]<are_set>)"
    - "[<days>の]{kind}は|<days>の{kind}は何[<is_it>]"
  agenda:
    - "(<one_day>[[の]{half}]|{this_half})(の(予定|スケジュール)[は[何][<is_it>]|<tell>|[は]<are_set>|[は]どうなって[い]る]|[は|って]((何か|何が|何の)[予定[が|は]]|予定[が|は][何か])<are_set>)"
  cancel:
    - "(<some>[<days>(だけ|は|だけは)]|<days>(だけ|は|だけは)[(休み|祝日|休日)(だから|なので)]<it>)[だけ]({hush}|{cancel}|{skip}|<delete>)"
    - "<moment>[は|に]{waking:kind}(なくて(いい|ええ|大丈夫)|ないで|んで(いい|ええ)|んといて)"
    - "<one_day>(だけ|は|だけは){an_alarm:kind}{skip}{unsure}"
  cancel_it:
    - "[{it}[を|は]|今の[を|は]](キャンセル[<do>]|取り消し[て])|{it}[を|は](消して|削除[<do>])"
    - "やっぱ[り](やめて|やめる|やめた|いらない|要らない)"
  extend:
    - "[<some>[に]]<more>(<longer>|{less})|{label}(に|を)<more>(延長[<do>]|延ばして)|(あと|もう){duration}[だけ][寝かせて]"
    - "<more><it>(延長[<do>]|延ばして|伸ばして|{less})"
    - "<it>(延長[<do>]|延ばして|伸ばして|{less})"
  restart:
    - "<some>(やり直して|最初から|リセット[<do>])"
  change:
    - "<some>[の(時間|時刻)][を][<clock>から]{to}(<new_time>[{oops}<new_time>]<alter>|{duration}{shift})"
    - "<some>[の(時間|時刻)][を](変えて|変更[<do>]|ずらして)"
    - "<one_day>だけ[は]{an_alarm:kind}{to}<clock><alter>"
  rename:
    - "<some>の(名前|内容|ラベル)[を][{text:name}に](変えて|変更[<do>])|<some>の(名前|内容|ラベル)[を]{text:name}に<do>"
    - "<some>[に]{text:name}(って|と|という)名前(に<do>|[を]つけて|[を]付けて)"
  snooze:
    - "[[全ての](アラーム|目覚まし|タイマー)[を]][<more>]スヌーズ[<do>][<more>]"
    - "(<later>|あとで)(また|もう一度|もう一回)(起こして|鳴らして|知らせて|教えて)"
  pause:
    - "<some>([<for_a_while>](一時停止|ポーズ|中断)[<do>]|<for_a_while>(止めて|止めといて|ストップ[<do>])|[また][<from_there>]{resume})"
  run_on:
    - "[また][{all}]再開[<do>]|(<it>[また]|また)(動かして|スタート[<do>])|続き[を](やって|お願い)"
    - "[<it>][また]<from_there>[また][再開[<do>]|動かして|スタート[<do>]|始めて|やって|計って|続けて]"

answers:
  which_one:
    - "(<detail>[の][方|ほう|やつ|{kind}]|{kind}[の(方|ほう)])[を|で]"
    - "({first:place}|{number:place}(番目|つ目))[の][方|ほう|やつ|{kind}]"
    - "{all}[とも]"
  to_when:
    - "{to}<new_time>[<alter>|で]"
  to_what:
    - "{text:name}[で|に<do>]"
  how_much:
    - "(<more>|{number:minutes})[で]"

is_no_name: '^(どんな|どういう|別の|違う)'
