# Passwords, addresses, phone numbers and blood types, in which every character counts.
shapes:
  sign: '[!?#$%&*+=@_/^~-]'
words:
  signs: {
    '!': ビックリマーク, '！': ビックリマーク, '?': ハテナ, '#': シャープ, '$': ドルマーク, '%': パーセント, '&': アンド,
    '*': アスタリスク, '+': プラス, '=': イコール, '@': アットマーク, '_': アンダーバー, '/': スラッシュ,
    '^': ハット, '~': チルダ, '-': ハイフン, '.': ドット}
  digits: {0: ゼロ, 1: イチ, 2: ニー, 3: サン, 4: ヨン, 5: ゴー, 6: ロク, 7: ナナ, 8: ハチ, 9: キュー}
  secret: パスワード パスコード ユーザー名 ID
  code: 番号 コード PIN 内線
  rhesus: {'+': プラス, '-': マイナス, '−': マイナス}
rules:
  '[A-Za-z\d._+-]+@[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)+': '{0:signs digits}'
  '(<secret>[はがを:] ?、?「?)((?:[A-Za-z\d]|<sign>|\.(?=[A-Za-z\d]))+)(?![\d文桁回つ個])': '{1}{2:signs digits}'
  '[A-Za-z]{4,}\d{2,}[!#$%&*@]+': '{0:signs digits}'
  '(<code>[はがを:]? ?、?「?)(\d{3,})(?![\d.,番円個件桁行-])': '{1}{2:digits}'
  '〒 ?': 郵便番号
  '(?<![A-Za-z])(AB|A|B|O|Rh)(型?)(<rhesus>)(?![A-Za-z\d])': '{1}{2}{3:rhesus}'
