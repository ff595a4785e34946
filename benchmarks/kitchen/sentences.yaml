# Model-written. `commands` must do what they do when typed, and `others` must do nothing.
# `before` is typed first, so that the house has something to ask about and to lose.
en:
  wake: Hey Jarvis
  before: [Set a pasta timer for eight minutes., Wake me up at half past six.]
  tuning:
    commands:
      - Look left.
      - Look up and to the right.
      - Turn thirty degrees to the right.
      - Where are you looking?
      - Nod.
      - Look around.
      - What time is it?
      - What day of the week is it?
      - What time is it in London?
      - Set a timer for five minutes.
      - Set a timer for twenty seconds.
      - How long is left on the pasta?
      - Take a minute off the pasta timer.
      - Cancel all timers.
      - Set an alarm for every weekday at seven.
      - What alarms do I have?
      - Who are you?
      - What's your name?
      - Louder.
      - Volume seven.
      - Turn it down.
      - Stop.
      - Thank you.
      - Look up.
      - Pause the timer.
      - Be quiet.
    others:
      - What is the capital of Peru?
      - Look up a recipe.
      - Don't look left.
      - What is a lime?
      - Who left?
      - Cancel my subscription.
      - What's your game?
      - Tell me about thyme.
      - How long is the Nile?
      - Is the shop open?
      - Name a flower.
      - What do you recommend?
  held out:
    commands:
      - Look right.
      - Look down.
      - Back to centre.
      - Look down a little.
      - Turn left.
      - Shake your head.
      - Raise your head.
      - What's the date?
      - What's the time?
      - What's the date tomorrow?
      - What time is it in Paris?
      - Set a timer.
      - Set a timer for ten minutes.
      - Start a three minute timer.
      - Set a rice timer for twelve minutes.
      - Add two minutes to the pasta timer.
      - How much time is left?
      - Cancel the timer.
      - Cancel the pasta timer.
      - Wake me up at seven thirty.
      - Cancel my alarm.
      - Hello!
      - Say that again.
      - What can you do?
      - Quieter.
      - Speak up.
      - Set the volume to fifty.
      - Stop talking.
      - Never mind.
      - Go to sleep.
    others:
      - Why is the sky blue?
      - Who wrote Hamlet?
      - Don't cancel the timer.
      - What is a date palm?
      - Book a flight.
      - Is that right?
      - What can dogs eat?
      - Why do we sleep?
      - Tell me a story.
      - What does the council do?
      - How do I cook pasta?
      - What rhymes with chowder?
ja:
  wake: ヘイ、ジャービス
  before: [パスタのタイマーを8分でかけて, 6時半に起こして]
  tuning:
    commands:
      - 左を向いて
      - 右上を向いて
      - 右に30度回して
      - どこを見てるの？
      - うなずいて
      - 周りを見て
      - 今何時？
      - 今日は何曜日？
      - 5分のタイマーをセットして
      - パスタはあと何分？
      - タイマーを全部消して
      - 平日の7時にアラームをセットして
      - アラームを教えて
      - 名前は？
      - 音量を上げて
      - 音量7にして
      - ストップ
      - ありがとう
      - 上を見て
      - 静かにして
      - 右を向いて
      - 下を向いて
      - 正面を向いて
      - 少しだけ下を向いて
      - 首を振って
      - 今日は何日ですか
      - 明日は何日？
      - 今何時ですか
      - ロンドンは今何時？
      - タイマーをセットして
      - 3分のタイマー
      - 10分計って
      - パスタのタイマーを2分延長して
      - タイマーを止めて
      - 7時に起こして
      - アラームを消して
      - こんにちは
      - もう一度言って
      - 何ができるの？
      - 声を小さくして
      - 音量を50にして
      - 止まって
      - おやすみ
      - 終了してください
    others:
      - ペルーの首都はどこですか
      - 左を向かないで
      - 上を向いて歩こう
      - 虹はどうしてできるの？
      - 猫の名前を考えて
      - タイヤを交換したい
      - 富士山について教えて
      - おすすめの本は？
      - 空はなぜ青いの？
      - タイマーを止めないで
      - 右利きの人は多いですか
      - 昔話をして
      - パスタの作り方を教えて
      - 音楽の歴史を教えて
      - 犬は何を食べるの？
      - 首が痛いです
  held out:
    commands:
      - 右を見て
      - 下を見て
      - 前を向いて
      - 少しだけ上を向いて
      - 左下を向いて
      - 今日の日付は？
      - あさっては何曜日？
      - 時間を教えて
      - ニューヨークは今何時？
      - タイマーをかけて
      - 7分のタイマー
      - 15分計って
      - パスタのタイマーを1分短くして
      - タイマーをキャンセルして
      - 6時に起こして
      - アラームを取り消して
      - こんばんは
      - もう一回言って
      - 使い方を教えて
      - 声を大きくして
      - 音量を30にして
      - 黙って
      - ただいま
      - 終わりにして
    others:
      - 海はなぜしょっぱいの？
      - 右を向かないで
      - 上の階は静かですか
      - なぞなぞを出して
      - うどんの茹で方を教えて
      - 声の出し方を教えて
      - 馬は何時間眠るの？
      - 頭が重いです
