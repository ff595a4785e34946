# Explained in en/continuing.yaml.
lists:
  aspect:
    where: "[それ(は|って)]どこ[で|にある]"
    when: "[それ(は|って)]いつ"
    before: "[その]前は[何|どこ|いつ][だった[っけ]]"

rules:
  i_mean: "違う[よ]|違います|いや|ううん|訂正|間違え(た|ました)|やっぱり|そうじゃなくて|じゃなくて"

intents:
  correct_a_part:
    - "<i_mean>[<i_mean>]{text:part}"
  ask_likewise:
    - "[じゃあ|では|それじゃ[あ]]{text:other}(は|の(方|ほう)は)[どう]"
  ask_instead:
    - "<i_mean>{text:other}[のこと|の(方|ほう)][です|だよ]"
  ask_more:
    - "{aspect}[<is_it>]"

answers:
  after_a_miss:
    - "{text:value}(だよ|です|にある[よ]|にあります)"

owner: '^.+?の'
whose: 'の$'
my_own: '(?:私|わたし|僕|ぼく|俺)の?'
a_name: '.+(?:さん|くん|ちゃん)|[ァ-ヺー]{2,3}|[父母]|[一-鿿][郎子]'
first_name: '^[^はがのをに ]+'
