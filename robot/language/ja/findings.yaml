# What the checks and the parts report, a sentence at a time. {} stands for what varies, and {0} is
# the first such part. A test checks that each English sentence is still in the source.

# The page's own checks
The robot is using it, and has met no fault.: 使用中で、異常はありません。
The checks ended early.: 点検が途中で終わりました。
Run `robot doctor` in a terminal.: ターミナルで `robot doctor` を実行してください。
The microphone is muted.: マイクがミュート中です。
It has not loaded yet.: まだ読み込まれていません。
The next start will accept them.: この設定で起動できます。
The running robot holds it.: 動作中のロボットが使っています。
Pause or stop the robot to check it.: 点検するには、ロボットを止める必要があります。
The body is simulated.: 本体はシミュレーションです。
It gave no answer in {} s.: "{0}秒待っても応答がありませんでした。"
Reboot, and check again.: コンピューターを再起動して、もう一度点検してください。
The check broke with {}.: 点検が {0} で失敗しました。
Please report it.: 開発者に報告してください。
It works only in part.: 一部しか動いていません。
Mend the cause, which --json leaves out.: 次の原因を取り除いてください。

# Settings
"Wrong setting {} in {}: {}.": "{1} の設定 {0} が正しくありません（{2}）。"
Unknown setting {} in {}.: "{1} に不明な設定 {0} があります。"
Did you mean {}?: "{0} の間違いではありませんか。"
"Wrong setting tools.{}: there is no tool named {}.": 設定 tools.{0} にある {1} というツールがありません。
"`robot tools` lists them.": "`robot tools` で一覧を確認できます。"
"{} is not valid TOML: {}.": "{0} の書式が正しくありません（{1}）。"
"Cannot write {}: {}.": "{0} に書き込めません（{1}）。"
"Cannot read {}: {}.": "{0} を読めません（{1}）。"
Check its permissions and the free space.: 権限と空き容量を確認してください。
Check its owner.: 所有者を確認してください。
Check the path and its owner.: パスと所有者を確認してください。
The '{}' extra is not installed.: 追加パッケージ「{0}」が入っていません。
Run `{}`, and restart.: "`{0}` を実行して、ロボットを再起動してください。"
Run `{}`, and reboot.: "`{0}` を実行して、コンピューターを再起動してください。"
Run `{}`.: "`{0}` を実行してください。"

# The computer
Only a Raspberry Pi reports its supply, through vcgencmd.: 電源の状態は Raspberry Pi でのみ確認できます。
vcgencmd cannot read it.: vcgencmd で読み取れません。
Under-voltage {}.: 電圧の低下を検出しました。
Use the Pi's official supply, give the servos their own 5 V with a common ground, and reboot.: Pi の純正電源を使い、サーボには GND を共通にした別の 5 V 電源をつないで、再起動してください。
The Pi has slowed down from heat since this boot.: 起動後に、熱で Pi の速度が落ちました。
Fit a heat sink or a fan.: ヒートシンクかファンを付けてください。
No under-voltage or overheating since this boot.: 起動後、電圧低下も過熱もありません。
It says {} UTC.: 現在 {0} UTC です。
"{} UTC, which is before the robot was installed.": 時計が、ロボットをインストールした日より前を指しています。
"{} UTC, and has not synchronised since boot.": 起動後、時計が一度も同期されていません。
If that is wrong, alarms are too, and HTTPS fails.: 時刻がずれていると、アラームもずれ、HTTPS の通信も失敗します。
Connect it to a network, or run `{}`.: ネットワークにつなぐか、`{0}` を実行してください。
Only Raspberry Pi OS is known to grant its devices by these groups.: この点検は Raspberry Pi OS でのみ行います。
You have the rights of {}.: "{0} の権限があります。"
You have joined {} since you logged in.: "{0} グループへの追加がまだ反映されていません。"
Reboot.: コンピューターを再起動してください。
You are not in {}.: "{0} グループに入っていません。"

# The disk and the stores
The {} cannot be written.: データかモデルのフォルダーに書き込めません。
Check its owner, and that the disk has not turned read-only.: 所有者と、ディスクが読み取り専用になっていないかを確認してください。
"{} MB are free, too little to keep memories or timers.": 空きが {0} MB しかなく、記憶やタイマーを保存できません。
Only {} MB are free.: 空きが {0} MB しかありません。
"Free some: `{}` and `{}` are a start.": まず `{0}` と `{1}` で空きを増やしてください。
"{} GB are free.": 空きは {0} GB です。
Nothing is stored yet.: まだ何も保存されていません。
"{} cannot be written.": "{0} に書き込めません。"
It was damaged, and rebuilt from what could be read.: 壊れていたため、読めた部分から作り直しました。
"{} was damaged, and has been rebuilt.": "{0} が壊れていたため、作り直しました。"
What could be read was saved.: 読めた内容は残してあります。
The old files are in {}.: 元のファイルは {0} にあります。
If something is missing, `robot restore` brings back a backup.: 足りないものがあれば、`robot restore` でバックアップから戻せます。
If not, delete {}.: 問題がなければ {0} を削除してください。
Other users may read it.: ほかのユーザーからも読める状態です。
"{} MB, with no damage.": "{0} MB で、破損はありません。"
"{} is locked.": "{0} がロックされています。"
Close the other program that has it open.: 開いているほかのプログラムを終了してください。
"{} cannot grow, because the disk is full.": ディスクがいっぱいで、{0} に追記できません。
Free some space.: 空きを増やしてください。
"{} is damaged, so no backup was made.": "{0} が壊れているため、バックアップを作れませんでした。"
"`robot doctor` rebuilds it; then try again.": "`robot doctor` で修復してから、やり直してください。"
"{} holds nothing yet.": "{0} にはまだ何もありません。"
Check `data_dir`.: 設定の `data_dir` を確認してください。

# Models
"Not fetched yet: {}.": 未取得のモデルがあります：{0}。
Until then, another recogniser stands in.: それまでは別の音声認識を使います。
"Fetched: {}.": 取得済み：{0}。
This recogniser hears only the main language.: この音声認識は、主な言語しか聞き取れません。
"Cannot download {} from {}: {}.": "{1} から {0} をダウンロードできません（{2}）。"
"Cannot download {}: {} answered {}.": "{0} をダウンロードできません（{1} の応答：{2}）。"
Check the network, then {}.: ネットワークを確認して、ロボットを再起動してください。
Check the name.: 名前を確認してください。
Try again later.: しばらくしてからやり直してください。
The model in {} is damaged.: "{0} のモデルが壊れています。"
Remove that folder, and fetch it again.: そのフォルダーを削除して、取得し直してください。

# The service
The service is not installed.: サービスは登録されていません。
"`robot service install` starts the robot at boot.": "`robot service install` を実行すると、電源を入れたときに自動で起動します。"
The {} unit is {}, and starts at boot.: サービス（{0}）は登録済みで、自動で起動します。
"Restarts: {}.": 再起動は {0} 回です。
"Its log: `{}`.": ログは `{0}` で見られます。
A user unit and a system unit compete.: ユーザー用とシステム用のサービスが競合しています。
It is stopped.: サービスは停止しています。
Start it with {}.: "{0} で起動してください。"
It has failed ({}).: サービスが異常終了しました（{0}）。
"{} gives the cause.": 原因は {0} で確認できます。
It will not start at boot.: 電源を入れても自動では起動しません。
It runs only while you are logged in.: ログインしている間しか動きません。
A system unit cannot reach PipeWire or PulseAudio.: システム用のサービスからは PipeWire や PulseAudio を使えません。
"{} breaks the robot.": "{0} があるとロボットが動きません。"
Take it out with `{}`.: "`{0}` で削除してください。"

# The body
No servos are fitted.: サーボは付いていません。
The {} answers.: "{0} は応答しています。"
Limits are not set for {}.: 可動範囲が未設定です（{0}）。
No answer from the {}.: "{0} から応答がありません。"
Check the wiring, and that the servos have their own 5 V supply with a common ground; or run with --mock.: 配線と、サーボに GND を共通にした別の 5 V 電源があるかを確認してください。サーボがなければ --mock で起動します。
The servo board keeps resetting as the head moves.: 首を動かすたびにサーボ基板がリセットされます。
Give the servos their own 5 V supply of 2 A or more, with a common ground.: サーボには、GND を共通にした 2 A 以上の別の 5 V 電源をつないでください。
No permission to use {}.: "{0} を使う権限がありません。"
Run `{}`, then log in again.: "`{0}` を実行して、ログインし直してください。"
"Cannot open I2C bus {}: {}.": I2C バス {0} を開けません（{1}）。
On a Pi, enable it with `{}`.: Pi では `{0}` で有効にしてください。
With no servos, run with --mock or set {}.: サーボがなければ、--mock で起動するか {0} と設定してください。
This computer has no Raspberry Pi header for the light and the button.: このコンピューターには、ライトとボタン用の端子がありません。
Run with --mock, or unset light.pins and button.pin.: --mock で起動するか、設定の light.pins と button.pin を外してください。
Cannot use the pins of the light and the button ({}).: ライトとボタンの端子を使えません（{0}）。
No picture from USB camera {}.: USB カメラ {0} から映像が届きません。
Plug it in, close other programs that use it, and check camera.index.: カメラを接続し、使用中のほかのプログラムを終了して、設定の camera.index を確認してください。
On Linux, you must be in the video group.: Linux では video グループに入っている必要があります。
No picture from the Pi's camera ({}).: Pi のカメラから映像が届きません（{0}）。
Check the ribbon cable with the power off, and close other programs that use it.: 電源を切ってリボンケーブルを確認し、使用中のほかのプログラムを終了してください。
The camera has hung.: カメラが応答しません。
Unplug it and plug it in again.: 一度抜いて、つなぎ直してください。

# Sound
No microphone was found.: マイクが見つかりません。
No speaker was found.: スピーカーが見つかりません。
No {} named "{}".: 「{1}」という機器が見つかりません。
Plug it in and close any program that holds it.: 接続して、使用中のほかのプログラムを終了してください。
Plug it in and close any program that holds it, or set {} to one of {}.: 接続して使用中のほかのプログラムを終了するか、設定で {1} から選んでください。
'"{}" offers no {}.': 「{0}」を使えません。
The {} "{}" does not open ({}).: 「{1}」を開けません（{2}）。
"Another program is probably using it: close that program.": ほかのプログラムが使っているようです。そのプログラムを終了してください。
The {} has stopped.: 機器が止まりました。
Check its cable and the sound server.: ケーブルとサウンドサーバーを確認してください。
The sound server offers the speaker's own sound in place of a microphone.: マイクの代わりに、スピーカーの音が入力されています。
Plug the microphone in, or make it the default.: マイクを接続するか、既定の入力にしてください。
PortAudio is missing.: PortAudio が入っていません。
Run `{}` on Debian, or `{}` on macOS.: Debian では `{0}`、macOS では `{1}` を実行してください。
PortAudio cannot start ({}).: PortAudio を起動できません（{0}）。
Check the sound server.: サウンドサーバーを確認してください。
The sound system does not answer.: サウンドシステムが応答しません。
Restart it, or reboot.: サウンドシステムかコンピューターを再起動してください。
The robot's volume is only {}%.: 音量が {0}% しかありません。
Tell it "louder".: 「音量を上げて」と話しかけてください。
No voice works.: 使える音声合成がありません。

# The language model
No key and no llm.base_url, so offline commands only.: モデルが未設定のため、オフラインのコマンドだけに答えます。
"`robot init` sets one.": 「設定」で接続できます。
It called a tool in {} s.: "{0}秒でツールを呼び出せました。"
The server rejects the key.: サーバーがキーを受け付けません。
Enter a valid OPENAI_API_KEY on the page, or with `robot init`.: 「設定」で正しいキーを入力してください。
The key's account has no credit.: キーのアカウントに残高がありません。
Add some, or use a local server.: 残高を追加するか、ローカルのサーバーを使ってください。
The key's account has reached its spending limit.: キーのアカウントが利用上限に達しました。
Raise it, or wait.: 上限を上げるか、しばらく待ってください。
The server limits your requests.: サーバーがリクエストを制限しています。
Wait a minute, and check again.: 1分ほど待って、もう一度点検してください。
The server does not know the model.: サーバーにそのモデルがありません。
Check llm.model, and that llm.base_url ends in /v1.: モデル名と、アドレスが /v1 で終わっているかを確認してください。
The server has no model.: サーバーにモデルがありません。
Load one, or set llm.model.: モデルを読み込むか、「設定」でモデルを指定してください。
The server has several models.: サーバーにモデルが複数あります。
Set llm.model to one.: 「設定」でモデルを1つ選んでください。
The server refuses tools.: サーバーがツールを受け付けません。
The model wrote a broken tool call.: モデルのツール呼び出しが壊れていました。
The model wrote a broken tool call, as text.: モデルが、壊れたツール呼び出しを文章として返しました。
The model answers, but did not call the tool that it was given.: モデルは応答しますが、ツールを呼び出しませんでした。
Set llm.model to one that supports tools; llama.cpp also needs --jinja.: ツールに対応したモデルを選んでください。llama.cpp では --jinja も必要です。
The model takes tools only on /v1/responses, and the robot uses Chat Completions.: このモデルは、ロボットが使う Chat Completions ではツールを使えません。
Set llm.model to another; at OpenAI, remove it to get the default.: 別のモデルを選んでください。OpenAI では空にすると標準のモデルになります。
The model takes no tools while it reasons.: このモデルは推論中にツールを使えません。
Remove reasoning_effort from llm.extra.: 設定の llm.extra から reasoning_effort を削除してください。
The model made too many calls at once.: モデルが一度に呼び出すツールが多すぎます。
The model's arguments were too long.: モデルが渡した引数が長すぎます。
Set llm.model to a larger one.: もっと大きなモデルを選んでください。
The server's context is too small.: サーバーのコンテキストが小さすぎます。
Give it 4,096 tokens or more.: 4,096 トークン以上にしてください。
The server cannot be reached.: サーバーに接続できません。
Check that it runs, llm.base_url, the network and the clock.: サーバーが起動しているか、アドレス、ネットワーク、時計を確認してください。
The server is too slow.: サーバーの応答が遅すぎます。
Use a smaller model, or raise llm.deadline_s.: 小さいモデルを使うか、設定の llm.deadline_s を増やしてください。
Today's requests are used up.: 今日のリクエスト数を使い切りました。
Raise llm.daily_requests, or wait.: 設定の llm.daily_requests を増やすか、明日まで待ってください。
The request failed ({}).: リクエストが失敗しました（{0}）。
Check llm.base_url and llm.extra, and the server's log.: アドレス、設定の llm.extra、サーバーのログを確認してください。
