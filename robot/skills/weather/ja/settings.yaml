settings:
  title: 天気
  place:
    label: 場所
    help: 例：「東京」「35.68, 139.69」。空のときはロボットがたずねます。
  unit: {label: 気温の単位, celsius: 摂氏, fahrenheit: 華氏}
