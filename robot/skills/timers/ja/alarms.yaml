lists:
  wake: {"yes": "起こして"}
  rise: {"yes": 起きたい}
  waking_alarm: {"yes": "目覚まし[時計]"}
  remind: {"yes": "リマインド[<do>]|思い出させて"}
  reminder: {"yes": "リマインダー"}
  recurring: {"yes": "(繰り返し|くりかえし|リピート|定期[的な])[の|で]"}

rules:
  set: "[を]((セット|設定|作成|追加|登録)[<do>]|かけて|かける|かけといて|作って|つけて|入れて|鳴らして|ならして|お願い[します])"
  alarm: "[{recurring}](アラーム|{waking_alarm:wake})"
  moments: "<moment>|<moment>[に]({oops}<moment>|{also}<moment>[{also}<moment>])"
  laters: "<later>|(<later>|{duration}){oops}<later>"
  when: "<moments>[に|の|で|は|になったら]|<laters>"
  # A bare 朝 or 夜 before a label belongs to it: 朝ごはん.
  when_first: "<moments>(に|の|で|は|になったら)|[<ringing_days>[の|は|に|で]]<clock>|<ringing_days>|<laters>"
  ask_for: "{remind}|{reminder}[を通知<do>|<set>]"
  that: "[の][を]忘れないように|ように|よう|って|と|という|(こと|の)[を]"
  notify: "教えて|知らせて|お知らせして|言って|通知[<do>]|声[を]かけて"

intents:
  set_alarm:
    - "<alarm><set>|{wake}|{remind}|{reminder}<set>"
    - "<when>(<alarm>[<set>]|{wake}|{rise:wake}|{remind}|{reminder}<set>|タイマー<set>)"
    - "(<alarm>|{reminder})[を](<when>|{duration}[に|で])[<set>]|{duration}[の]<alarm>[<set>]"
    - "<days>[の]<alarm>[を]<clock>[に|で][<set>]"
    - "<when>{label}[の]<alarm><set>"
    - "<clock>(になったら|に)(知らせて|教えて)|<days>[の]<clock>(になったら|に)(知らせて|教えて)"
    - "<when_first>{text:label}([<that>|を|の]<ask_for>|<that><notify>|を(知らせて|通知[<do>]))"
    - "{text:label}(<that>|を)<when>(<ask_for>|知らせて)|{text:label}<that><when><notify>"
    - "{text:label}[<that>|を|の]({remind}|{reminder}<set>)"
    - "{name:place}時間(の|で)<clock>に({wake}|<alarm><set>|{text:label}[<that>|を]<ask_for>)"
    - "{remind}<when_first>{text:label}"

answers:
  what_time:
    - "(<when>|{duration})[<do>]"
  which_date:
    - "(<nths>|{1..12:month}月{1..31:day}日)[で|に][<do>]"
  which_days:
    - "(<repeating>|<more_days>[<more_days>][<more_days>][<more_days>][<more_days>][<more_days>])[で|に][<do>]"
  about_what:
    - "<when_first>{text:label}[こと|です|って]"
    - "{text:label}[こと|です|って]"

# A label that matches this holds a time that was not understood, or is no label at all.
unread: >-
  (?x) 毎 | ごとに | おきに | ^[一1]回 | 日[一1]回 | 来週 | 来月 | 来年 | 週末 | この時間 | (分|時間|日)前に | たら | とき | 時に | ^(の|は|に) | ^(から|か|や|または|ないし|[くぐ]らい.*)$ | ^、?(いや|じゃなく)
  | 以外 | 除[いくき] | 隔[週日月] | 繰り返 | 定期的 | 第.[月火水木金土日]曜 | ^[\d〇一二三四五六七八九十]+か?$ | \d[、,〜~～ ]\d+$ | ^と(\d|[一二三四五六七八九十]+時) | [\d一二三四五六七八九十]から$
  | ^(いいえ|はい|何|なに|全て|すべて|全部|この|その)
# Of 2時間ごと, a label that matches this says when it should not ring.
limits_the_hours: 'まで|から|日中|昼間|間は|の間|今日|明日|[\d一二三四五六七八九十]回'
# An answer to "what about?" that matches this is a new request, which was not understood.
is_a_request: 'リマインド|起こして|(アラーム|タイマー|リマインダー|目覚まし).*(て|セット)$'
# When no time was read, a label that matches this has it, as in 8時と10時に.
holds_a_time: '[\d一二三四五六七八九十]時半?[にと]'
