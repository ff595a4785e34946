rules:
  keep: "(覚|おぼ|憶)え(て|といて|ておいて|ていて|てて)|(記憶|メモ)(して|しといて)|(忘|わす)れないで"
  me: "私|わたし|僕|ぼく|俺|おれ"
  talk: "話|はなし"
  talked: "(<talk>[を]し|話し|はなし|しゃべっ|喋っ|言っ)(た|て[い]た|て[い]ました|ました)[っけ|の|んだっけ]"
  asked: "[<is_it>][<tell>|[か]覚えて[い](る|ます)]"

intents:
  remember:
    - "{text:fact}(と|って|ということを|ってことを|ことを|のを|から|ので)<keep>"
    - "<keep>[ください|ね]{text:fact}"
  remember_something:
    - "<keep>(ほ|欲)しいことが(ある|あります)"
  remember_statement:
    - "{text:fact}[を]<keep>"
  correct:
    - "(訂正[します|して|です]|やっぱり|間違え(た|ました)|違う|違います){text:fact}"
  correct_it:
    - "(訂正|やっぱり|間違え(た|ました)|違う|違います){text:fact}(だった|でした|です|だよ)"
  report_change:
    - "{text:what}(は|を|が){text:value}に(移し|移動し|変わっ|変え|変更し|なっ|置い|しまっ)た"
    - "{text:what}(は|を|が){text:value}に(移し|移動し|変わり|変え|変更し|なり|置き|しまい)ました"
  look_up:
    - "{text:topic}(は|って)[何|誰|だれ|何番|いくつ]<asked>"
    - "{text:topic}(を教えて|[を]覚えて[い](る|ます))"
  look_up_time:
    - "{text:topic}[は|って](いつ|何時|何日|何曜[日])[から]<asked>"
  look_up_former:
    - "(前|以前|昔|元)の{text:topic}(は|って)[何|何番|いつ|どこ][だった[っけ]]<asked>"
    - "{text:topic}(は|って)(前|以前)は(何|何番|いつ|どこ)[だった[っけ]|にあった[っけ]]<asked>"
  go_back:
    - "{text:topic}を(前の[もの|やつ]|元)に戻して"
    - "(前|以前|元)の{text:topic}に戻して"
  look_up_place:
    - "{text:topic}[は|って|を]どこ[にある[の]|にあります|に(置い|おい|しまっ|入れ)た[っけ|の]]<asked>"
    - "{text:topic}の場所[は[どこ]]<asked>"
  look_up_birthday:
    - "{name:person}の([お]誕生日|たんじょうび|生年月日)[は|って][いつ|何日|何月何日]<asked>"
  list_facts:
    - "何[を|か]覚えて[い](る[の]|ます)"
    - "(覚えて[い]る|<me>について知って[い]る)こと[は[何]|を全部]<asked>"
  facts_about:
    - "{text:topic}(について|のこと)[何を|何か](覚えて|知って)[い](る|ます)[こと]<asked>"
  past_chats:
    - "{text:topic}[は|に|って|について][<me>[たち][は|が]](何[を|の|て|について]|どんな[ことを])<talked><asked>"
    - "{text:topic}[に|の](<talked>(こと|内容)|会話[の内容])[は[何]]<asked>"

answers:
  what_to_remember:
    - "{text:fact}"

# These are explained in en/sentences/memory.yaml.
not_a_fact: '.{0,3}|(?:これ|それ|あれ|この|その).{0,4}|[いるまかねよ].{0,4}|.*(?:何|どこ|いつ|誰|ください|下さい).*|.*(?:する|買う|行く|送る|かける)'
statement: '.[はが].{2}'
opening: '^(?:ねえ|あの|あと|そういえば)[、 ]*'
no_statement: '[?？]|何|なに|どこ|いつ|誰|(?:か|かな|かしら|でしょう)$'
code: '(?:[A-Za-z]\S*[0-9]|[0-9]\S*[A-Za-z])[!-~]*$|(?:パスワード|コード|暗証番号).*[!-~]$'
question: '(?:くれる|くれます|もらえる|もらえます)か?[?？]'
name_of: 'の名前$'
possessive: '(?:さん|くん|ちゃん)$'
