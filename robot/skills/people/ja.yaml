title: 声と顔
doings:
  learn_voice: 声を覚える
  hear_voice: 声を聞く
  learn_face: 顔を覚える
  name_faces: 誰がいるか見る
  look_at_person: 人の方を向く
  list_people: 知っている人を調べる
  forget_person: 人を忘れる
  forget_people: 全員を忘れる

examples: [声を覚えて。, 誰の声を知ってる？]

lists:
  trait:
    voice: 声|こえ
    face: 顔|かお
  refusal:
    given: "<no>|[やっぱ[り]|もう|今は](いい|いいや|いらない|やめた|やめて)|[また](あとで|後で|今度)[いい|にする]"
  again:
    asked: "[え[っ]](何|なに|なんて|何て)[言った[の]]|え[っ]|もう(一度|1度|一回|1回|いちど|いっかい)[言って]|繰り返して|聞こえ(なかった|ませんでした)"

rules:
  me: "私|わたし|僕|ぼく|俺|おれ|自分"
  learn: "覚えて|おぼえて|覚え直して|(登録|記憶|学習)[を][<do>]"
  know: "知って[い](る|ます)|覚えて[い](る|ます)|分かる|分かります"
  who: "誰|だれ"
  erase: "忘れて|わすれて|消して|(削除|消去)[して]"
  i_am: "[<me>は|[<me>の]名前は]{name:person}"
  called: "です|だよ|と(いい|言い|申し)ます"
  traits: "{trait}[と{trait}]"

intents:
  learn_voice:
    - "[<i_am><called>][<me>の|この](声|こえ)[を|も|の]<learn>"
    - "<me>[のこと]を(登録[<do>]|声で覚えて)"
  learn_theirs:
    - "{name:person}の{trait}[を|も]<learn>"
  learn_face:
    - "[<i_am><called>][<me>の|この](顔|かお)[を|も|の]<learn>"
  name_faces:
    - "[今][そこに](誰|だれ)(が|か)(見え(る|ます|て[い](る|ます))|映って[い](る|ます))[の]"
    - "(そこ|ここ|目の前)に[は](誰|だれ)が(いる|います)[の]"
  name_known_faces:
    - "<me>(は|が)<who>[<is_it>][か<know>]"
    - "<me>[の(顔|こと)][が|は](<know>|見え(る|ます))"
    - "[今]<who>[が|か](いる|います)[の]"
    - "(この人|(そこ|ここ|目の前)にいるの)[は]<who>[<is_it>]"
  follow_person:
    - "{name:person}[の(顔|こと)]を[目で]((追|お)いかけて|追って|見続けて|ずっと見て[[い]て])"
  look_at_person:
    - "{name:person}の(方|ほう)(見て|向いて)"
    - "{name:person}[は|が]見え(る|ます)[の]"
    - "{name:person}[の(方|ほう|顔)](を|に|へ)(見て|向いて|探して|さがして)"
  list_people:
    - "(誰|だれ)の(声|顔|声と顔)[を|が](知って[い](る|ます)|覚えて[い](る|ます)|分かる|分かります|わかる)[の]"
    - "登録(されて|して)[い]る人[は[誰]][<tell>]"
    - "<who>(が登録されて[い](る|ます)|[のこと]を<know>)[の]"
  know_them:
    - "{name:person}の<traits>[を|は|が]<know>[の]"
  forget_everyone:
    - "(みんな|皆|全員|家族|全部|全て|すべて)の<traits>[の登録][を|は][全部]<erase>"
    - "[覚えた|登録した]<traits>[を|は](全部|全て|すべて)<erase>"
  forget_mine:
    - "[<me>の]<traits>[の登録][を|は]<erase>"
    - "<me>の登録[を|は](<erase>|解除[して])"
  forget_theirs:
    - "{name:person}の<traits>[の登録][を|は]<erase>"
    - "{name:person}の登録[を|は](<erase>|解除[して])"

answers:
  voice_owner: &name ["<i_am>[<called>]", "{refusal}"]
  face_owner: *name
  whom_to_forget: *name
  sentence: ["{text}", "{refusal}", "{again}"]

after_a_name: (?:さん|くん|君|ちゃん)$
anothers: (?:さん|くん|君|ちゃん)$
not_a_name: ^(?:はい|うん|何|なに|なん|誰|だれ)$|[をが].{2,}

replies:
  voice: 声
  face: 顔
  your_name: お名前は何ですか？
  bad_name: 名前は1文字から{limit}文字の、普通の文字にしてください。
  say_it_aloud: 声を聞く必要があります。声に出して話しかけるか、robot people add を使ってください。
  no_model: 必要なモデルを読み込めませんでした。ネットワークを確認するか、robot models fetch {model} を実行してください。
  say_0: "{name}さん、三つの文を、あとに続けて言ってください。黄色い小舟が古い橋の下をゆっくり流れていきました。"
  say_1: 次です。隣のおばあさんは裏庭で甘い桃を育てています。
  say_2: 最後です。元気な子どもたちが歌いながら坂道を歩いていました。
  too_short: 短すぎました。もう一度、文の最後まで言ってください。
  no_lesson: 時間がたちすぎました。もう一度「声を覚えて」と言ってください。
  given_up: わかりました。やめておきます。
  learned_voice: "{name}さん、ありがとうございます。声を覚えました。"
  alike: "{name}さんと声がよく似ているので、どちらか分からないことがあります。"
  another_voice: 覚えている{name}さんの声と違います。別の名前にするか、先に「{name}の声を忘れて」と言ってください。
  several_voices: 何人かの声が聞こえました。もう一度「声を覚えて」と言ってください。
  ask_themselves: ご本人が「{what}を覚えて」と言ってください。
  face_me: こちらを見て、お名前を教えてください。
  no_camera: カメラはオフです。設定でオンにできます。
  no_extra: 顔を覚えるには、追加機能の faces をインストールしてください。
  no_face: 顔がよく見えません。近づいてこちらを見てから、もう一度頼んでください。
  several_faces: 顔が二つ以上見えます。一人のときに、もう一度頼んでください。
  another_face: 覚えている{name}さんの顔と違います。別の名前にするか、先に「{name}の顔を忘れて」と言ってください。
  face_is_known: その顔は{name}さんとして覚えています。違うなら「{name}の顔を忘れて」と言ってください。
  learned_face: "{name}さん、ありがとうございます。顔を覚えました。"
  no_faces_yet: まだ誰の顔も覚えていません。「顔を覚えて」と言ってください。
  someone: "{name}さん"
  i_see: "{who}が見えます。"
  see_nobody: 誰も見えません。
  stranger: 知らない人
  strangers: 知らない人{count}人
  found: "{name}さん、見つけました。"
  following: "{name}さんを追いかけます。"
  not_found: "{name}さんは見当たりません。"
  greeting: "{name}さん、こんにちは。"
  unlearned: いま覚えた{name}さんの{what}を消しました。
  known: "{name}さんの{what}を覚えています。"
  outdated: "{name}さんの{what}は、覚え直す必要があります。"
  nobody: まだ誰の声も顔も覚えていません。
  not_known: "{name}さんの{what}は覚えていません。"
  confirm: "{name}さんの{what}を完全に消しますか？"
  forgotten: "{name}さんの{what}を忘れました。"
  none_known: 誰の{what}も覚えていません。
  confirm_all: "{who}の{what}を完全に消しますか？"
  all_forgotten: "{who}の{what}を忘れました。"
  not_erased: "{file}から{name}さんを消せませんでした。robot doctor を実行してから、もう一度試してください。"
  fault: 登録した人の一覧を読めないので、誰なのか分かりません。
  mended: 登録した人の一覧が壊れていました。声や顔を覚え直す必要があるかもしれません。

page:
  title: 登録した人
  nobody: まだ誰も登録されていません。
  known: {voice: 声, face: 顔}
  outdated: {voice: 声の再登録が必要, face: 顔の再登録が必要}
  remove: 削除
  forget_voice: 声だけ削除
  forget_face: 顔だけ削除
  look_at: この人を見る
  follow: 追いかける
  add: 人を追加
  name: 名前
  name_first: 先に名前を入力してください。
  learn_voice: 声を登録
  learn_face: 顔を登録
  getting_ready: 準備しています…
  look_at_me: カメラを見てください…
  no_microphone: 声の登録にはロボットのマイクが必要です。接続とミュートを確認してください。
  if_asleep: ロボットが聞いていないときは、先に起こしてください。
  give_up: やめる
