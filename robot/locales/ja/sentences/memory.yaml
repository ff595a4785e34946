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
  look_up:
    - "{text:topic}(は|って)[何|いつ|誰|だれ|何番|いくつ]<asked>"
    - "{text:topic}(を教えて|[を]覚えて[い](る|ます))"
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
  introduce:
    - "[<me>の]名前は{name:person}(です|だよ|と(いい|言い|申し)ます)"
    - "[<me>は]{name:person}と(いい|言い|申し)ます"
  maybe_introduce:
    - "<me>[は]{name:person}(です|だよ|だ)"
    - "[<me>のことは]{name:person}(と|って)(呼|よ)んで"
  come_back:
    - "{name:person}(です|だよ)"
  who_am_i:
    - "<me>((は|が)(誰|だれ)|の名前[は[何]])<asked>"

answers:
  what_to_remember:
    - "{text:fact}"

# These are explained in en/sentences/memory.yaml.
not_a_fact: '.{0,3}|(?:これ|それ|あれ|この|その).{0,4}|[いるまかねよ].{0,4}|.*(?:何|どこ|いつ|誰|ください|下さい).*|.*(?:する|買う|行く|送る|かける)'
statement: '.[はが].{2}'
name_of: 'の名前$'
possessive: '(?:さん|くん|ちゃん)$'
not_a_name: '.*ない.*|何|なん|なに|誰|秘密|内緒|.*[はがをに].{2,}|[あそこど]れ|.*(?:人|ファン|ママ|パパ|リアン|ニア|マン|ター)|ヒマ|バカ|ダメ|オッケー|ビーガン'
