unknown_gesture: その動きは知りません。できるのは{known}です。
busy: 今の動きが終わるまでお待ちください。
absent: サーボがないので、首を動かせません。
head_failed: 今は首を動かせません。サーボの電源と配線を確認してください。
camera_failed: 今は見えません。カメラを確認してください。
