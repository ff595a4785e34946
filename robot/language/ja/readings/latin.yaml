# Open JTalk spells out a Latin word that its dictionary lacks, so kanalizer puts words in katakana.
# Units and initials, such as km and USB, are left to Open JTalk.
functions:
  katakana: kanalizer:convert
shapes:
  # A word has a vowel. One in capitals is taken for initials unless it is long.
  word: '(?=[A-Za-z][a-z]{0,4}?(?<=[aeiouyAEIOU]))[A-Za-z][a-z]{1,23}|(?<![A-Z])(?=[A-Z]{0,3}[AEIOU][A-Z]{1,4}[AEIOUY])[A-Z]{5,24}(?![a-z])'
words:
  known: {  # common words that kanalizer guesses wrongly
    adobe: アドビ, agency: エージェンシー, agent: エージェント, angel: エンジェル, april: エープリル,
    area: エリア, asean: アセアン, asia: アジア, au: エーユー, bacon: ベーコン,
    beautiful: ビューティフル, beauty: ビューティー, beijing: ペキン, berlin: ベルリン,
    blu-ray: ブルーレイ, cafe: カフェ, cake: ケーキ, cambridge: ケンブリッジ, can: キャン,
    canon: キヤノン, centre: センター, chef: シェフ, chicago: シカゴ, children: チルドレン,
    china: チャイナ, chinese: チャイニーズ, christmas: クリスマス, coffee: コーヒー,
    college: カレッジ, company: カンパニー, credit: クレジット, custom: カスタム, danger: デンジャー,
    david: デイビッド, dr: ドクター, e-mail: イーメール, email: イーメール, english: イングリッシュ,
    etc: エトセトラ, europe: ヨーロッパ, european: ヨーロピアン, friday: フライデー,
    galaxy: ギャラクシー, gmail: ジーメール, great: グレート, hello: ハロー, here: ヒア,
    houston: ヒューストン, hulu: フールー, "i'm": アイム, ichiro: イチロー, ios: アイオーエス,
    iot: アイオーティー, ipad: アイパッド, iphone: アイフォーン, is: イズ, ito: イトー, jacob: ジェイコブ,
    japanese: ジャパニーズ, jarvis: ジャービス, july: ジュライ, junior: ジュニア, kaede: カエデ,
    kanto: カントー, kato: カトー, korea: コリア, kyoto: キョート, kyushu: キューシュー,
    lead: リード, lesson: レッスン, lewis: ルイス, lincoln: リンカーン, los angeles: ロサンゼルス,
    major: メジャー, martha: マーサ, "mcdonald's": マクドナルド, mobile: モバイル,
    monday: マンデー, mr: ミスター, mrs: ミセス, munich: ミュンヘン, news: ニュース, nike: ナイキ,
    now: ナウ, of: オブ, ok: オーケー, okay: オーケー, osaka: オーサカ, oxford: オックスフォード,
    paradise: パラダイス, paris: パリ, pi: パイ, rachel: レイチェル, radio: ラジオ,
    raspberry: ラズベリー, read: リード, rie: リエ, rome: ローマ, sato: サトー, sean: ショーン,
    seattle: シアトル, seoul: ソウル, she: シー, shun: シュン, stephen: スティーブン,
    student: スチューデント, studio: スタジオ, taro: タロー, tea: ティー, team: チーム, the: ザ,
    theme: テーマ, this: ディス, to: トゥー, tokyo: トーキョー, tomorrow: トゥモロー, tour: ツアー,
    tree: ツリー, tulip: チューリップ, twitter: ツイッター, uber: ウーバー, unesco: ユネスコ,
    vancouver: バンクーバー, vienna: ウィーン, virtual: バーチャル, virus: ウイルス, visa: ビザ,
    vol: ボリューム, vs: バーサス, washington: ワシントン, we: ウィー, wi-fi: ワイファイ,
    wifi: ワイファイ, xbox: エックスボックス, xperia: エクスペリア, yuko: ユーコ, yusuke: ユースケ}
rules:
  '[À-ÖØ-öø-ſ]': '{0:unaccented}'
  '(?i)(?<![a-z])(?a:<known>)(?![a-z])': '{0:lower known}'
  '(?<=[A-Za-z])[''’](?=[a-z])': ''
  '(?<![a-z](?=[a-z]))(?!(?<=\d)<metric>(?![A-Za-z]))(?!(?<=\d[a-z])Pa)<word>': '{0:lower katakana}'
  '(?<=[^ -~]) +(?=[^ -~])': ''
