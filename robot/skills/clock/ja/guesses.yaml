guessing:
  hint: パリは今何時
  cue: '時[間刻差計]|何[時日曜月年]|日付|曜日|タイムゾーン|標準時'
  beyond: [datetime_convert]
  guesses:
    tell_time:
      cue: '何時|時[間刻計]'
      labels: [datetime_query]
      examples: ["[{name}は]今何時(だったっけ|になったかな|くらいかわかる|か見てくれる)|(時間|時刻)(わかるかな|を確認したいんだけど)"]
      blocked_by: 変[更換え]|時差|設定|なら|場合|まで|から|あと|残り|開|閉|始ま
      ask: 時刻を知りたい
    tell_date:
      cue: '何[日曜月年]|日付|日にち|曜日'
      hint: 今日は何日
      labels: [datetime_query]
      like: [tell_weekday, tell_date_and_time]
      examples: ["今日って(何日|何曜日)(だったかな|になるんだっけ|かわかる)|(日付|曜日)(がわからなくなった|を確認したい)"]
      blocked_by: 時間|何時|明[日後]|あした|あさって|昨|[来先翌去][週月年]|今年|次|最[後初終]|まで|から|あと|[月火水木金土日]曜|祝|誕生|何の日|の日[はっ]|いつ
      ask: 今日の日付を知りたい
    tell_other_day:
      cue: '何[日曜]|日付|いつ|曜日.'
      hint: 3月3日は何曜日
      labels: [datetime_query]
      examples: ["({near}|{holiday}|{number}月{number}日)って(何日|何曜日)(だったかな|になるんだっけ|かわかる)"]
      spot:
        day: "<day>"
      needs: [day]
      blocked_by: から|まで|何時|何人|最[後初終]
      ask: "{day}の日付を知りたい"
    days_until:
      cue: 'まで|あと'
      hint: クリスマスまであと何日
      examples: ["({holiday}|{number}月{number}日)まで(あと何日だったかな|何日待てばいい|の日数を数えて)"]
      spot:
        day: "<named>"
      needs: [day]
      blocked_by: から|何時間|何週
      ask: "{day}までの日数を知りたい"
  # Runs of letters that may be a place, and signs of one that is not known.
  name: '(?:今|現在)?([一-龥ァ-ヶー・]{2,}?)(?:時間)?(?![一-龥ァ-ヶー・])'
  elsewhere: '[ァ-ヶ][ァ-ヶー]+(?:の|は|で|って|時)|標準|太平洋|[東西中]部|[市州県国]|そこ|あっち|向こう|他の|(?<![今現本日正確地場曜時何])(?!現在|今日|本日|現地|場所|時[間刻計]|日付|曜日)[一-龥]{2}(?:の|は|で)'
