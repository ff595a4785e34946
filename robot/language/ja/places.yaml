# Names beyond the countries and zone cities that Babel knows. A name under several zones spans them.
endings: [の, 市, 州, 時間, 時間帯, 標準時]
zones:
  America/New_York: >-
    東部, 東海岸, アメリカ, 米国, ワシントン, ワシントンDC, ボストン, フィラデルフィア, マイアミ, オーランド,
    アトランタ, クリーブランド, フロリダ, オハイオ, ペンシルベニア, マサチューセッツ, ニュージャージー
  America/Chicago: 中部, アメリカ, 米国, ダラス, ヒューストン, オースティン, ニューオーリンズ, テキサス, イリノイ
  America/Denver: 山岳部, アメリカ, 米国, コロラド, ユタ, ソルトレイクシティ
  America/Phoenix: アリゾナ
  America/Los_Angeles: >-
    太平洋, 西海岸, アメリカ, 米国, ロス, ロサンジェルス, サンフランシスコ, サンディエゴ, シアトル, ラスベガス,
    カリフォルニア, オレゴン, ネバダ
  America/Anchorage: アラスカ
  Pacific/Honolulu: ハワイ
  America/Toronto: オタワ, モントリオール
  America/Sao_Paulo: リオ, リオデジャネイロ, ブラジリア
  America/Santiago: チリ
  Europe/London: 英国, イングランド, スコットランド, マンチェスター
  Europe/Berlin: ドイツ, ミュンヘン, フランクフルト
  Europe/Madrid: スペイン, バルセロナ
  Europe/Lisbon: ポルトガル
  Europe/Rome: ミラノ, ベネチア, フィレンツェ
  Europe/Zurich: ジュネーブ
  Europe/Kiev: ウクライナ
  Asia/Dubai: アブダビ
  Asia/Calcutta: デリー, ニューデリー, ムンバイ, チェンナイ, バンガロール
  Asia/Saigon: ハノイ
  Asia/Makassar: バリ島
  Asia/Shanghai: 中国, 北京, ペキン, シャンハイ, 深圳
  Asia/Hong_Kong: 香港, ホンコン
  Asia/Seoul: 韓国, 釜山, プサン
  Asia/Tokyo: 大阪, 京都, 名古屋, 札幌, 福岡, 横浜, 沖縄
  Australia/Sydney: キャンベラ
  Pacific/Auckland: ニュージーランド, ウェリントン
  UTC: UTC, GMT, グリニッジ, 協定世界時
