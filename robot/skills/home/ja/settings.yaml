settings:
  title: Home Assistant
  url:
    label: Home Assistant のアドレス
    help: 例：http://homeassistant.local:8123。使わないときは空にします。
    key: 長期アクセストークン
    wrong: http:// か https:// で始まる、空白のないアドレスにしてください。ポート番号は65535までです。
  area:
    label: エリア
    help: ロボットを置いた場所です。「電気」と言えば、ここの照明を指します。
