# Regular expressions, for what comes before 再生して.
not_sound: >-
  (?ix) ゲーム|しりとり|じゃんけん|クイズ|なぞなぞ|動画|ビデオ|映画|ドラマ|テレビ|youtube|ユーチューブ|spotify|netflix
  |ポッドキャスト|podcast|エピソード|audiobook|[の絵]本$|オーディオブック|留守電|メッセージ|メール|録音|録画|タイマー|アラーム|目覚まし|リマインダー|リスト(?<!プレイリスト)
  |音量|ボリューム|電話|掃除機|アイロン|鍵|エアコン|^(お?水|お?湯|トイレ|お?風呂)$|話$|こと$|意見|予定|天気|質問|ジョーク|冗談|について|声$
vague: ^(それ|これ|あれ|もう(一度|一回)|もっと|ちょっと|何か|なにか)[をが]?$
# A condition, a time or an exception, which would be ignored.
unread: 以外|除いて|じゃなく|ではなく|明日[、の]|毎(朝|日|晩)|[0-9０-９一二三四五六七八九十]時(半|.{1,3}分)?(に|から)|(分|時間)後|たら|[をが]$|^(あと|後)で|後ほど|のちほど|[てで]から|(る|の)(前|とき|時)に|^(明日|あした|今夜|今晩|夕方|朝|夜)[には]?[、 ]?(ラジオ|音楽|[A-Za-zァ-ヶ])
# Of the whole sentence: a question that only looks like a request.
wondering: (かける|[つ点付]ける|[聞聴]く|する)(の?[？?]|[ねよ][。！!]*$)
names_a_work: アルバム|(という|って)(曲|歌)$
broadcaster: "^(NHK|ＮＨＫ|エヌエ[イッ]チケ[ーイ]) ?(ラジオ)?"
sign_of_a_station: (?i)ラジオ|放送|局$|チャンネル|ステーション|エフエム|f\.? ?m|ｆｍ|n\.? ?h\.? ?k|ｎｈｋ|j-?wave
sign_of_a_song: アルバム|プレイリスト|(という|って|の)(曲|歌)$
sign_of_an_artist: "(?!)"  # の joins any two words
sign_of_a_device: ライト|電気|照明|ランプ|充電|プレイステーション
sign_of_music: (?i)(音楽|ミュージック|ソング|曲|bgm)$
words_around_a_station: ^(何か|なにか)|の?(ラジオ局|ラジオ|放送局|チャンネル|ステーション)$
words_around_music: ^(何か|なにか|アルバムの?)|(という|って|の|系の)?(音楽|ミュージック|ソング|曲|歌|アルバム|プレイリスト)$
with_artist: ['(?P<artist>.+?)の(?P<title>.+)', '(?P<artist>.+)の(?P<title>.+)']

# How the names of stations are spelt.
written:
  '(?a)\b(\w)\. ?(?=\w\b)': '\1'
  エヌエ[イッ]チケ[ーイ]: NHK
  エフエム: FM
  ジェ[イー]ウェ[ーイ]ブ: J-WAVE
  第一: 第1
  第二: 第2

# The directory's tags, and the words for each.
genres:
  jazz: ジャズ|jazz
  classical: クラシック|クラッシック
  opera: オペラ
  piano: ピアノ
  rock: ロック|rock
  pop: ポップス?|洋楽
  jpop: (j|ジェ[イー]).?(pop|ポップ)|邦楽
  kpop: (k|ケ[イー]).?(pop|ポップ)
  anime: アニソン|アニメ
  enka: 演歌
  blues: ブルース
  country: カントリー
  folk: フォーク
  soul: ソウル
  reggae: レゲエ
  hiphop: ヒップホップ|ラップ
  metal: (ヘ[ビヴ]ィ?ー?)?メタル
  dance: ダンス
  techno: テクノ
  bossa nova: ボサノ(バ|ヴァ)
  ambient: アンビエント|環境
  chillout: 癒や?し|ヒーリング|リラックスできる|落ち着く|静かな
  christmas: クリスマス
  kids: 童謡|子(供|ども)向け
  oldies: オールディーズ|懐メロ
  80s: (80|八十)年代
  90s: (90|九十)年代
