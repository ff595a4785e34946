examples: [ジャズをかけて, 今かかっている曲は何, 20分後にラジオを止めて]

lists:
  medium:
    station: "[何か|いつもの]ラジオ[局|放送|ステーション]"
    music: "[何か|私の](音楽|曲|歌|ミュージック|BGM)[でも]"
  action:
    pause: "(一時停止|ポーズ)[<do>]|(一旦|いったん)止めて"
    play: "再開[<do>]|続けて|続きを(再生[<do>]|流して|かけて)"
    next: "スキップ[<do>]|飛ばして|とばして|変えて"
  bare_action:
    pause: "(一時停止|ポーズ)[<do>]|(一旦|いったん)止めて"
    play: "(再開|再生)[<do>]|続けて|続きを(再生[<do>]|流して|かけて)"
    next: "(次|つぎ)[へ|の|にして]|スキップ[<do>]|飛ばして|とばして|チャンネル[を]変えて"
    previous: "(一つ|ひとつ|1つ)前[の|にして|に戻して]"
    stop: "消して|切って"
  sleep_action:
    keep_on: "(解除|キャンセル|オフに)[<do>]|止めて|消して|取り消して"
    status: "(あと|残り)(何分|どのくらい|どれくらい)[<is_it>]"
  way: {next: "次の|つぎの|別の|他の|違う", previous: "前の"}

rules:
  sound: "[この|今の](ラジオ|音楽|曲|再生|ミュージック|BGM|局)"
  piece: "曲|歌|[ラジオ|放送]局|トラック"
  play: "[シャッフル]再生[<do>]|シャッフル<do>|流して|ながして|(聴|聞|き)きたい[な|んだけど|のです[が]|んです[が]]|聴かせて"
  put_on: "かけ(て|る)|(つ|点|付)け(て|る)|聞かせて|(聞|聴)く|オンにして|に(切り替えて|変えて|[チャンネルを]合わせて)"
  stop: "止めて|消して|切って|(停止|ストップ|終了|オフ[に])[<do>]"
  a_while: "{duration}[だけ]"
  later: "[あと]{duration}(後に|後|で|したら|経ったら|たったら)"
  sounding: "(流れ|かかっ|再生し)て[い](る|ます)"

intents:
  play_anything:
    - "[<a_while>]{medium:kind}[を|が][<a_while>](<play>|<put_on>|<please>)"
  play:
    - "[<a_while>]{text:what}(を|が)[<a_while>]<play>"
    - "{text:what}<play>"
  put_on:
    - "{text:what}[を]<put_on>"
    - "<a_while>{text:what}[を]<put_on>|{text:what}を<a_while><put_on>"
  put_on_the_owners:
    - "{text:what}をかけて"
  ask_for:
    - "{text:what}(にして|[を]お願い[します])"
  tune:
    - "ラジオで{text:what}[を|が](<play>|<put_on>)"
    - "(ラジオ|局)を{text:what}に(して|変えて|合わせて)"
  steer:
    - "<sound>[を]{action}"
    - "[<later>]<sound>[を|は]<stop>|<sound>[を|は]<later><stop>"
    - "{way:action}<piece>[へ|に(して|変えて|戻して)|[を](<play>|かけて)]"
  stop_by_name:
    - "{text:what}[を]<stop>"
  steer_the_sleep:
    - "(スリープ|おやすみ|オフ)タイマー[を|は]{sleep_action:action}"
  steer_it:
    - "{bare_action:action}"
    - "<later><stop>|(スリープ|おやすみ|オフ)タイマー[を]{duration}[に|で][セット|設定][<do>]"
  tell:
    - "(この|今の|[今]<sounding>[この])(<piece>|音楽|ラジオ)[の(名前|タイトル)]((は|って)[何|どこ][<is_it>]|<tell>)"
    - "[今]何(が|を|の曲[が|を])(<sounding>|流して[い](る|ます))[の]|[これ[は]]何(の|ていう|という)曲[<is_it>]|曲名(は[何]|<tell>)"
  tell_of_it:
    - "[これ[は]|この曲[は]](誰の(曲|歌)|誰が歌って[い](る|ます)[の])[<is_it>]|これ[は]何[<is_it>]"

answers:
  which:
    - "{name:what}[で|にして|がいい]"
