lists:
  wake: {"yes": "起こして"}
  rise: {"yes": 起きたい}
  rising: {"yes": "起き[やねん|やから|だから|なので|なんだ|なの|です|で]"}
  waking_alarm: {"yes": "目覚まし[時計]"}
  remind: {"yes": "リマインド[<do>]|思い出させて"}
  tell: {"yes": "伝えて"}
  zone: {UTC: "UTC|GMT"}
  of: {"yes": の}
  reminder: {"yes": "リマインダー"}
  recurring: {"yes": "(繰り返し|くりかえし|リピート|定期[的な])[の|で]"}

rules:
  set: "[を]((セット|設定|作成|追加|登録)[<do>]|かけて|かける|かけといて|作って|つけて|入れて|鳴らして|ならして|お願い[します]|(入れ|つけ)といて|合わせて|頼む[わ|で]|頼みます|よろしく)"
  alarm: "[{recurring}](アラーム|{waking_alarm:wake})"
  moments: "<moment>|<moment>[に]({oops}<moment>|{also}<moment>[{also}<moment>])"
  laters: "<later>|(<later>|{duration}){oops}<later>"
  when: "<moments>[に|の|で|は|になったら]|<laters>"
  # A bare 朝 or 夜 before a label belongs to it: 朝ごはん.
  when_first: "<moments>(に|の|で|は|になったら)|[<ringing_days>[の|は|に|で]]<clock>|<ringing_days>|<laters>"
  ask_for: "{remind}|{reminder}[を通知<do>|<set>]"
  that: "[の][を]忘れないように|ように|よう|って|と|という|(こと|の)[を]"
  notify: "(教えて|知らせて|お知らせして|言って|言うて|ゆうて|声[を]かけて)[な|や]|通知[<do>]"

intents:
  set_alarm:
    - "<alarm><set>|{wake}|{remind}|{reminder}<set>"
    - "<when>(<alarm>[<set>]|{wake}|{rise:wake}|{remind}|{reminder}<set>|タイマー<set>)"
    - "(<alarm>|{reminder})[を](<when>|{duration}[に|で])[<set>]|{duration}[の]<alarm>[<set>]"
    - "<days>[の]<alarm>[を]<clock>[に|で][<set>]"
    - "<when>{label}[の]<alarm><set>"
    - "<clock>(になったら|に)(知らせて|教えて)|<days>[の]<clock>(になったら|に)(知らせて|教えて)"
    - "<when_first>{text:label}([<that>|を|の]<ask_for>|<that><notify>|を(知らせて|通知[<do>]))"
    - "{text:label}({of}|<that>|を)<when>(<ask_for>|知らせて)|{text:label}({of}|<that>)<when><notify>"
    - "{text:label}[<that>|を|の]({remind}|{reminder}<set>)"
    - "({name:place}時間|{zone:place})[の|で]<clock>に({wake}|<alarm>[<set>]|{text:label}[<that>|を]<ask_for>)"
    - "({name:who}に<when_first>{text:label}<that>(<ask_for>|<notify>|{tell})|<when_first>{name:who}に{text:label}<that>{tell})"
    - "{remind}<when_first>{text:label}"
    - "<moments>{rising:wake}(<alarm>[<set>]|{wake})"
  set_for_an_occasion:
    - "{text:occasion}[の|は]<clock>(に|の|で)(<alarm>[<set>]|{wake}|{reminder}<set>|{text:label}([<that>|を|の]<ask_for>|<that><notify>))"
    - "{text:label}(<that>|を){name:occasion}の<clock>に(<ask_for>|<notify>)"

answers:
  what_time:
    - "(<when>|{duration})[<do>]"
  which_day:
    - "<one_day>[で|に|だ][<do>]"
  which_date:
    - "(<nths>|{1..12:month}月{1..31:day}日)[で|に][<do>]"
  which_days:
    - "(<repeating>|<more_days>[<more_days>][<more_days>][<more_days>][<more_days>][<more_days>])[で|に][<do>]"
  about_what:
    - "<when_first>{text:label}"
    - "{text:label}"

# A label that matches this holds a time that was not understood, or is no label at all.
unread: >-
  (?x) 毎 | ごとに | おきに | ^[一1]回 | 日[一1]回 | 来週 | 来月 | 来年 | 週末 | この時間 | (分|時間|日)前に | たら | とき | 時に | ^(の|は|に) | ^(から|か|や|または|ないし|[くぐ]らい.*)$ | ^、?(いや|じゃなく)
  | 以外 | 除[いくき] | 隔[週日月] | 繰り返 | 定期的 | 第.[月火水木金土日]曜 | ^[\d〇一二三四五六七八九十]+か?$ | \d[、,〜~～ ]\d+$ | ^と(\d|[一二三四五六七八九十]+時) | [\d一二三四五六七八九十]から$
  | ^(いいえ|はい|何|なに|全て|すべて|全部|この|その)
# Of 2時間ごと, a label that matches this says when it should not ring.
limits_the_hours: 'まで|から|日中|昼間|間は|の間|今日|明日|[\d一二三四五六七八九十]回'
# In 健太に7時に…, these name nobody.
is_no_one: '^(私|わたし|僕|ぼく|俺|自分)$|[\d日曜朝昼夜晩時分週月前後間め]$|[をはが]'
# An answer to "what about?" that matches this is a new request, which was not understood.
is_a_request: 'リマインド|起こして|は[?？]?$|を教えて|(アラーム|タイマー|リマインダー|目覚まし).*(て|セット|ください|お願い|キャンセル|取り消し|削除|解除|いらない|っけ|[?？])[ねよな。！]*$'
# When no time was read, a label that matches this has it, as in 8時と10時に.
holds_a_time: '[\d一二三四五六七八九十]時半?[にと]'
# Words that close an answer to "what about?", and are no part of the label.
ends_an_answer: '(?<=.)(こと(です)?|です|(?<!あさ)って)$'
# A day whose date the robot does not know: as the whole of a phrase, at the end of a label, and among words left unread.
is_an_occasion: '^(?!.*(毎|以外|除|隔|ごと|おき|平日|から|[\d一二三四五六七八九十]時)).*(日|曜|週|月|明け|休み|連休|あさって|クリスマス|イブ|末)$'
ends_in_a_day: '(の日|誕生日|給料日|記念日|当日|前日|翌日|明け)[にはの]$'
names_a_day: '[^…\sいるたてな]の\s*(…|$)|[再々翌先来し]\s*…|日|曜|週|月|明け|連休|あさって|クリスマス'
# A label that begins so has taken the last words of the day, as in 金曜の前の日.
alters_the_day: '^の?((前|次)の(日|週)|前日|翌日|翌週|翌朝|前夜)'
# From one hour to another, which no repeat can keep to.
spans_hours: '時.*から.*時.*まで'
# What follows a label and belongs to it, though it was read as a particle: ピアノ, 飲みもの.
ends_the_label: 'ノ|(?<![うくぐすつぬぶむるただない])の(?=を)|(?<=[みべいりきれ]も)の'
