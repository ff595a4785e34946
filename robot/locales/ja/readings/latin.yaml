# Open JTalk spells out a Latin word that its dictionary lacks, so kanalizer puts words in katakana.
# Units and initials, such as km and USB, are left to Open JTalk.
functions:
  katakana: kanalizer:convert
shapes:
  # A word has a vowel. One in capitals is taken for initials unless it is long.
  word: '(?=[A-Za-z][a-z]{0,4}?(?<=[aeiouyAEIOU]))[A-Za-z][a-z]{1,23}|(?<![A-Z])(?=[A-Z]{0,3}[AEIOU][A-Z]{1,4}[AEIOUY])[A-Z]{5,24}(?![a-z])'
words:
  known: {  # what kanalizer guesses wrongly
    jarvis: ジャービス, wi-fi: ワイファイ, wifi: ワイファイ, ok: オーケー, okay: オーケー, vs: バーサス,
    "i'm": アイム, the: ザ, is: イズ, to: トゥー, of: オブ, we: ウィー, radio: ラジオ, news: ニュース,
    email: イーメール, iphone: アイフォーン, ipad: アイパッド, ios: アイオーエス, raspberry: ラズベリー, pi: パイ,
    twitter: ツイッター, canon: キヤノン, nike: ナイキ, uber: ウーバー, hulu: フールー, tulip: チューリップ,
    tokyo: トーキョー, osaka: オーサカ, kyoto: キョート, paris: パリ, berlin: ベルリン, rome: ローマ,
    seattle: シアトル, chicago: シカゴ, seoul: ソウル, beijing: ペキン, munich: ミュンヘン, vienna: ウィーン,
    los angeles: ロサンゼルス, vancouver: バンクーバー, david: デイビッド, taro: タロー, ichiro: イチロー,
    yuko: ユーコ, yusuke: ユースケ, sato: サトー, ito: イトー, kato: カトー, rie: リエ, shun: シュン,
    kaede: カエデ, cafe: カフェ, "mcdonald's": マクドナルド}
rules:
  '[À-ÖØ-öø-ſ]': '{0:unaccented}'
  '(?i)(?<![a-z])(?a:<known>)(?![a-z])': '{0:lower known}'
  '(?<=[A-Za-z])[''’](?=[a-z])': ''
  '(?<![a-z](?=[a-z]))(?!(?<=\d)<metric>(?![A-Za-z]))(?!(?<=\d[a-z])Pa)<word>': '{0:lower katakana}'
  '(?<=[^ -~]) +(?=[^ -~])': ''
