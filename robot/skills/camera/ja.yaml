title: カメラ
doings:
  take_picture: 写真を撮る
  follow_face: 顔の追跡を切り替える

examples: [私を追いかけて, 追いかけないで]

rules:
  i: "私|わたし|僕|ぼく|俺|おれ"
  me: "(<i>[の(顔|こと)]|顔)[を]"
  chase: "(追|お)い(かけ|駆け)"

intents:
  follow:
    - "[<me>][目で](<chase>て|追って|追跡して|追尾して)"
    - "ずっと(<me>|こっち[を])見て[[い]て]"
    - "(<me>|こっち[を])(見て[い]て|見続けて)"
  stop_following:
    - "[もう][<me>](<chase>るの|追うの|追跡|追尾)[を|は](止めて|終了して|終わり)"
    - "[もう][<me>](<chase>|追わ|追跡し|追尾し)(ないで|なくていい)"
  see:
    - "[今]何[が|か]見え(る[の]|ます|て[い](る[の]|ます))"
    - "(<i>[の顔]|顔)[が]見え(る|ます)"

replies:
  following: お顔を追いかけます。
  not_following: 追いかけるのをやめました。
  disabled: カメラはオフです。設定で有効にできます。

page:
  title: カメラ
  camera_off: オフです。設定の camera.enabled でオンにできます。
  camera_idle: 映像は保存されません。
  camera_used: 使用中
  show: 表示
  follow: 顔を追いかける
  following: 顔を追いかけています
