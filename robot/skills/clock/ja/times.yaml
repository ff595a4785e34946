lists:
  way: {1: "後|ご|(経|た)ったら|したら", -1: 前}

rules:
  from: "ここ|こっち|{name:origin}"
  to: "ここ|こっち|{name:place}"

intents:
  time_ahead:
    - "[今から]{duration}{way}[は|って]何時[何分][<is_it>|だった|になる][<tell>]"
  time_until:
    - "<clock>まで[は][あと](何分|何時間|どれ(くらい|ぐらい)|どの(くらい|ぐらい))[<is_it>][<tell>]"
  convert_time:
    - "[(<from>)(が|の|で)]<clock>(なら|のとき|の時|の場合|は|って)(<to>)(は|では|で|だと|の)何時[<is_it>][<tell>]"
  time_difference:
    - "((<from>)と(<to>)の[間の]|{name:place}[と]の)時差[は|って][何時間|どれ(くらい|ぐらい)|どの(くらい|ぐらい)][<is_it>][<tell>]"
