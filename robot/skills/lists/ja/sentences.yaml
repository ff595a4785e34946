lists:
  known:
    shopping: "[お](買い物|買物|かいもの)|買う(もの|物)|買い出し|ショッピング|食料品|購入"
    to-do: "(やる|する)(こと|事)|to do|トゥードゥー|タスク|用事"
  to_buy: {shopping: "買う(もの|物)|買わなきゃいけない(もの|物)"}
  what_to_buy: {shopping: "何[を|か]買(う[の|んだっけ|ん(だっ|やっ)た[っけ]|予定だっけ]|えばいい[の|んだっけ]|わなきゃ[いけない][の|んだっけ])"}
  to_do: {to-do: "やる(こと|事)"}
  last: {"yes": 最後の}

rules:
  my: "[(私|わたし|僕|うち)の][その|この|今の|現在の|今日の]"
  named: "{known:list}[の](リスト|メモ)|{label:list}[用][の]リスト"
  list: "<my>(<named>|リスト)"
  does: "<do>|しとく|しておいて|する必要があ(る|ります)"
  put: "(追加|ついか|登録|メモ)[<does>]|(入れ|いれ|加え|足し|載せ|のせ)(て|といて|たい)|(入れ|加え|載せ)る|足す|書い(て|といて)"
  drop: "(削除|消去)[<does>]|(消し|外し|はずし|取り消し|取り出し)(て|といて|たい)|消す|外す|取り出す|[取り](除いて|除く)|抜いて|取って"
  wipe: "<drop>|(クリア|リセット|破棄)[<does>]|(空|から|空っぽ)に<does>|捨てて"
  all: "全部|全て"
  in_it: "[の中](に|の)(ある|入っている|入ってる|載っている|載ってる|残っている|残ってる)(もの|物|の|アイテム|項目)|[の中]の(中身|内容|アイテム|項目)"
  show: "<tell>|[を][<all>](読んで|読む|読み上げ(て|る)|開いて|開く|出して|並べて)"
  there: "(ある|あります|あった|(入って|載って|残って)[い](る|ます|た))[っけ|の]"
  what: "(何|なん)[<is_it>]"
  so: "んだ[けど|よね]|から|わ|な"
  wrong: "違う[違う]|いや|ごめん|間違えた|じゃなくて|そうじゃなくて|やっぱ[り]"

intents:
  add:
    - "<list>(に|へ)[{text:items}[を|も|って]]<put>"
    - "{text:items}[を|も|は]<list>(に|へ)[<put>]"
    - "(<list>(に|へ){text:items}[を|も]|{text:items}[を|も]<list>(に|へ))<put><wrong>{name:instead}[で|にして|だった]"
    - "(アイテム|項目)を<put>"
  add_unplaced:
    - "{name:items}[を|も](追加[<does>]|足し(て|といて))|{name:items}も<put>"
  run_out:
    - "{name:items}[が|も|を][もう](切れ(た|てる|ている|ちゃった|ました|そう)|切らし(た|てる|ている|ちゃった))[<so>]"
    - "{name:items}[を|も](買わなきゃ|買わないと|買わなくちゃ|買っとかなきゃ|買っておかないと)[<so>]"
  need:
    - "{name:items}[が|も][もう]((なく|無く)な(った|りそう|っちゃった|りました)|ない|無い|ありません|足りない|残り少ない|(少ししか|あと少ししか)ない)[<so>]"
    - "{name:items}[を|も](買っといて|買っておいて|買う|買いたい)|{name:items}(が|も)(必要|いる|要る)"
  start:
    - "[新しい|新規[の]|新](<named>|リスト)[を][新しく](作って|作る|作りたい|作らなきゃ|作らなくちゃ|[作り|作成し]始め(る|て|たい)|(作成|用意)[<does>])"
  remove:
    - "<list>(から|の)[{text:items}[を|は|も]]<drop>"
    - "{text:items}[を|は|も]<list>から<drop>"
    - "[その|この](アイテム|項目)を<drop>"
  remove_unplaced:
    - "{name:items}[を|は|も](<drop>|[もう](終わった|終わりました|済んだ|完了[した]))"
  bought:
    - "[もう]{name:items}[を|は|も][もう](買った|買いました|買ってきた|買っといた|買えた|いらない|要らない)[<so>]"
  swap:
    - "[<list>の]{name:old}を{name:items}に(変えて|変更[<do>])"
  move:
    - "<wrong><my><named>[に|の方|のほう]|[{name:items}[を|は]]<my><named>に(移して|移動[<do>])"
  clear:
    - "<list>[<in_it>][を|は|から][<all>]<wipe>"
    - "<list>[は]もう(いらない|要らない|不要[だ])"
  read:
    - "<list>[<in_it>][<show>|はどう[<is_it>]|[は|って][<what>]]"
    - "<list>[の中][に|には]何[が|か]<there>[<tell>]"
    - "[今日[の]]({to_buy:list}|{to_do:list})(<show>|[は|って]<what>|は|[は|って|何か]<there>)|[今日|あと]{what_to_buy:list}"
  find:
    - "<list>(に|には){text:items}[は|が|って|も](<there>|(入れた|追加した|追加しました)(っけ|か))"
    - "{text:items}[は|が|って|も]<list>に(<there>|(入れた|追加した|追加しました)(っけ|か))"
  find_unplaced:
    - "{name:items}[は|って]買う(んだっけ|必要ある)"
  count:
    - "<list>[<in_it>][に|には|は][<all>で](いくつ|何(個|件|点|品|アイテム))[<there>|<is_it>]"
  which_lists:
    - "(どんな|何の|どの)リストが<there>|リスト[の]一覧[<show>]|<all>のリスト[<show>]"
    - "[私が](作った|作成した|持っている)リスト(<show>|は<what>)"

  # Follow-ups.
  and_also:
    - "(あと|それと|それから|ついでに){name:items}[も]|{name:items}も"
  correct:
    - "[<wrong>]{name:items}(の間違い|だった)"
    - "[<wrong>]{name:old}(じゃ|では)なく[て]{name:items}(の間違い|だった|[を][<list>(に|へ)]<put>)"
  correct_curtly:
    - "<wrong>{name:items}[で|にして]|[<wrong>]{name:old}(じゃなくて|ではなくて|じゃなく|ではなく){name:items}[で|にして]"
  correct_count:
    - "[<wrong>]{1..999:count}(個|本|枚|袋|箱|缶|丁|パック)(にして|だった)|<wrong>{1..999:count}(個|本|枚|袋|箱|缶|丁|パック)"
  take_that_off:
    - "(それ|今の|さっきの|{last}[アイテム|項目|の])[を|は](消して|外して|削除[<do>])"
    - "[<wrong>](それ|今の|さっきの|{last}の)[を|は][やっぱ[り]](取り消し[て|で]|キャンセル[<do>]|いらない|要らない|やめ(て|とく|る))"
  add_that:
    - "[それ[を|も]](追加[<does>]|入れ(て|といて))"
  read_it:
    - "(ほか|他)に[は]何が<there>|[<all>](読んで|読み上げて)"

answers:
  what_to_add: ["{text:items}[[を|も]<put>]"]
  what_to_remove: ["{text:items}[[を]<drop>]"]
  what_to_call_it: ["({known:list}|{label:list})[リスト][で|にして]"]
  which_to_clear: ["({known:list}|{label:list})[リスト|の方|のほう]"]
