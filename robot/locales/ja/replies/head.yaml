left: 左
right: 右
up: 上
down: 下
up_left: 左上
up_right: 右上
down_left: 左下
down_right: 右下

ahead: 正面を向きます。
looking: "{direction}を向きます。"
looking_to_limit: 動けるところまで{direction}を向きます。
turning: "{direction}に動かします。"
turning_to_limit: 動けるところまで{direction}に動かします。
no_further: これ以上{direction}には向けません。
uncalibrated: "{move}サーボの調整が済むまでは、{degrees}度までしか動かしません。"

degrees: "{direction}に{degrees}度"
one_degree: "{direction}に1度"
where: 正面を向いています。
where_pan: "{pan}向いています。"
where_tilt: "{tilt}向いています。"
where_pan_tilt: "{pan}、{tilt}向いています。"

gesture: はい、こうですね。
unknown_gesture: その動きは知りません。できるのは{known}です。
busy: 今の動きが終わるまでお待ちください。
absent: サーボがないので、首を動かせません。
failed: 今は首を動かせません。サーボの電源と配線を確認してください。
back: 元の向きに戻します。
