guessing:
  hint: 買い物リストに牛乳を追加して
  cue: '(?<!プレイ)リスト|メモ|アイテム|項目|買|やること|タスク'
  not_ours: (近く|周辺|付近|最寄り|[県市区駅]).*のリスト|アルバム|曲|写真|株価|メーリング
  decoys:
    - "(カレンダー|プレイリスト|連絡先|予定|お皿)(に{name}を(追加して|入れて)|から{name}を(削除して|消して))"
  guesses:
    add:
      labels: [lists_createoradd]
      examples:
        - "<list>に{name}[を](書き足して|付け加えて|メモっといて|入れとこう|お願い|追加よろしく|含めて)"
        - "{name}を<list>に(入れてほしいんだけど|加えておきたい|忘れずに)"
      spot:
        where: "<list>(に|へ)"
        what: "{name:items}(を|も)"
      needs: [where]
      doubtful:
        items: '[ぁ-ん]{4}|[はがにでへ]|^の|の.*の|[a-z] ?、|.{13}'
      blocked_by: 削除|消し|外し|ました|っけ|にして
      ask: "{where}[{items}を]追加する"
    start:
      labels: [lists_createoradd]
      examples: ["(新しい|空の)[{name}の]リスト(がほしい|を用意しよう|を開始|が必要|を立ち上げて)"]
      spot:
        fresh: "新しい|新規[の]|新しく|空の"
        which: "<list>"
      blocked_by: 追加|入れ
      ask: リストを作る
    read:
      hint: 買い物リストを読んで
      labels: [lists_query]
      like: [count, find]
      examples:
        - "<list>(どうなってる|の残りは|を確認したい|をざっと言って|には何を書いたっけ)"
        - "(スーパーで|今日は)何を(買う予定だっけ|買えばよかったっけ)"
      spot:
        which: "{known:list}[の](リスト|メモ)|(私の|その|この){label:list}[の]リスト|{known:list}"
      blocked_by: 追加して|追加する|削除|消して|作って|送|印刷|移動
      doubtful:
        unread: (?<![私そこ日])のリスト
      ask: リストを読み上げる
    which_lists:
      labels: [lists_query]
      examples: ["(どんな|いくつ)リスト(を作ったっけ|を持ってる)|リストの(名前|種類)を[全部]教えて"]
      doubtful:
        unread: (?<![私て])のリスト
      ask: どんなリストがあるか知りたい
    remove:
      hint: 買い物リストから牛乳を消して
      labels: [lists_remove]
      examples: ["<list>から{name}[を](なくして|消しちゃって|省いて|キャンセル)|{name}は<list>にもういらない"]
      spot:
        where: "<list>(から|の|にある)"
        what: "{name:items}(を|は)"
      blocked_by: 追加|全
      destroys: "yes"
      ask: "リストから[{items}を]消す"
    clear:
      hint: 買い物リストを空にして
      labels: [lists_remove]
      examples: ["<list>[を](白紙にして|処分して|まるごと消して|なくしたい|消しちゃって)"]
      spot:
        which: "<list>"
      needs: [which]
      blocked_by: アイテム|項目|から|を.*を
      destroys: "yes"
      ask: "{which}を空にする"
