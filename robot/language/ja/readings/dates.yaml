shapes:
  start: '(?<![\dA-Za-z.,/:-])'  # of a number that is no part of something longer
  month: '0?[1-9]|1[0-2]'
  day: '0?[1-9]|[12]\d|3[01]'
words:
  half: {a: 午前, p: 午後}
  fraction: {/: ⁄}
  measure: 大さじ 小さじ カップ 約 残り 全体の 確率は
  portion: カップ 個 本 枚 杯 切れ 丁 株 玉 袋 缶 片 束 合 量 程度 ほど くらい ぐらい 以上 以下 ずつ 倍 インチ 拍子 サイズ に切 にカット に減 の確率
rules:
  '<start>(\d{4})([-/.])(<month>)\2(<day>)(?!\d|[-/.]\d)T?': '{1}年{3:unpadded}月{4:unpadded}日'
  '<start>(\d{4})/(<month>)(?![\d/])': '{1}年{2:unpadded}月'
  # 1/2 is a fraction beside a measure or a sum, and otherwise a date unless it is a common share.
  '(<measure> ?(?:\d[ と])?|[+×÷=] ?)(\d+)/(\d+)': '{1}{2}⁄{3}'
  '<start>(\d+)/(\d+)(?= ?(?:<portion>|[+×÷=]|[a-z]))': '{1}⁄{2}'
  '(^|(?<![日限切議定])[はのを ]|[^\dはのを /.,〜～~-])(1/[234]|2/3|3/4)(?![\d/(（〜～~-]|から|まで|に|の| \d)': '{1}{2:fraction}'
  '<start>(<month>)/(<day>)[-〜～~](<month>)/(<day>)(?![\d/])': '{1}/{2}から{3}/{4}'
  '<start>(<month>)/(<day>)(?![\d/])日?': '{1:unpadded}月{2:unpadded}日'
  '(?<=日) ?[(（]([月火水木金土日])[)）]': '{1}曜日'
  '(?<![\d:])(\d{1,2}):(\d\d):(\d\d)(?![\d:])': '{1:unpadded}時{2:unpadded}分{3:unpadded}秒'
  '(?<![\d:])(\d{1,2}):00(?![\d:])': '{1:unpadded}時'
  '(?<![\d:])(\d{1,2}):(\d\d)(?![\d:])': '{1:unpadded}時{2:unpadded}分'
  '(?i)(\d+時(?:\d+分)?) ?([ap])\.?m\.?(?![a-z])': '{2:lower half}{1}'
  '(?<=\d[時分日月年円度]) ?- ?(?=\d|午[前後])': から
  '(?<![\d一-龠])([月火水木金土日])[-〜～~]([月火水木金土日])(?![一-龠])': '{1}曜から{2}曜'
  '(?<=\d):(?=\d)': 対
