guessing:
  hint: 明日の7時にアラームをかけて
  cue: 'タイマ|アラーム|目覚|めざま|リマイン|起[きこ]|モーニングコール'
  undecided: [calendar_set, calendar_query, calendar_remove]
  not_ours: (着い|帰っ|出|かけ|セットし)たら|かければ|かけるべき|かけたのに|足りる|^もし(?!もし|よ)|火災|防犯|車の
  guesses:
    start_timer:
      cue: 'タイマ|カウント|[計測]っ|はかっ|知らせ|合図|鳴らし'
      hint: 5分のタイマーをかけて
      like: [ask_how_long]
      examples:
        - "[{name}の]タイマー{duration}(よろしく|頼む|でお願いしたい|回して|いける|にしといて)"
        - "{duration}(経ったら合図して|したら音で知らせて|後にピピッと鳴らして|はかってほしいんだけど|カウントよろしく)"
        - "{name}(ゆでる|焼く|煮る)から{duration}(計って|タイマーかけて|見てて)"
      spot:
        length: "{duration}"
        name: "{label}(の|用の)タイマー"
      blocked_by: 残り|延長|追加|止め|停止|再開|消し|キャンセル|変更|変え|明日|前に
      ask: "[{length}の]タイマーをかける"
    set_alarm:
      labels: [alarm_set]
      examples:
        - "[明日]<clock>(に|には)(起きなきゃ|起きないといけない|目が覚めるようにして|モーニングコールして|アラームよろしく)"
        - "(アラーム|目覚まし)[を]<clock>に(合わせて|しといて|仕掛けて|頼む)"
      spot:
        when: "[<days>[の|は|に]]<clock>|<later>|{duration}後"
        day: "<days>"
        waking: "{wake}|{rise:wake}|{waking_alarm:wake}|起き"
        reminding: "{remind}|{reminder}"
      blocked_by: (?i)utc|gmt|[ecmpj][sd]t|時間[のでだ]|時間\s*…|標準時|現地|たら|ように|ことを|曜|明[日後]|翌|[来今]週|来月|前に|後に|解除|削除|消し|キャンセル|変更|ずら|っけ|ていますか
      ask: "[{when}に]アラームをかける"
    show:
      hint: アラームを教えて
      labels: [alarm_query]
      examples:
        - "[{name}の]タイマー(どうなってる|まだかな|どんな感じ|もうすぐ終わる|の状況は)"
        - "[明日の](アラーム|目覚まし)(かけたっけ|ってセットしてあったかな|何時にしたっけ|ちゃんと入ってる|について教えて|の設定を知りたい)"
      spot:
        what: "{kind}"
        day: "<days>"
        hour: "<clock>"
      blocked_by: 解除|削除|消し|キャンセル
      ask: 設定されているものを知りたい
    cancel:
      hint: 7時のアラームを消して
      labels: [alarm_remove]
      examples:
        - "[<clock>の|{name}の]{kind}[を|は](なしにして|やめにして|外して|無効にして|切っといて|消しちゃって|取りやめ)"
      spot:
        what: "[<detail>の]{kind}"
        when: "<moment>"
        every: "{all}"
      needs: [what]
      blocked_by: 週|月|変更|から|間
      destroys: "yes"
      ask: "[{when}の]{what}を[{every}]取り消す"
    extend:
      hint: タイマーを5分延長して
      examples: ["タイマー[を|に](もう|あと){duration}(足しといて|延ばしたい|追加でお願い|ほしい)"]
      spot:
        length: "{duration}"
        what: "[{label}の]{kind}"
      blocked_by: 減|へら|短|縮|引|マイナス|変
      ask: "タイマーを[{length}]延ばす"
