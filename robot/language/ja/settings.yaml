tables:
  top:
    title: ロボット
    language: {label: 言語}
    name:
      label: 名前
      help: ロボットが名乗る名前です。変更すると、その名前でも起きます。
      wrong: 声に出して呼べる名前を入力してください。
    timezone: {label: タイムゾーン, help: アラームと時計の基準になります。}
  wake:
    title: 呼びかけ
    word: {label: ウェイクワード}
    sensitivity:
      label: 感度
      help: 呼んでも起きないときは上げ、勝手に起きるときは下げてください。
    chime: {label: 起きたときにチャイムを鳴らす}
  tts:
    title: 話し方
    voice:
      label: 声
      help: ほかの言語用の声はそのまま残り、その言語に戻すとまた使われます。
    speed: {label: 速さ, help: 1.2 で2割速くなります。}
  audio:
    title: 音
    input: {label: マイク}
    output: {label: スピーカー}
  conversation:
    title: おやすみ
    quiet_hours:
      label: 静かにする時間帯
      help: この間はアラームと返事だけが鳴ります。使わないときは両方とも空にしてください。
      wrong: 開始と終了の両方を入力するか、両方とも空にしてください。
  llm:
    title: 言語モデル
    base_url:
      label: サーバーのアドレス
      help: OpenAI 互換のサーバー（例：http://localhost:11434/v1）。OpenAI を使うときは空のままキーを入力します。
      key: キー
      wrong: http:// か https:// で始まる、空白のないアドレスにしてください。ポート番号は65535までです。
    model:
      label: モデル
      help: 空にすると、OpenAI の標準モデルか、サーバーにただ一つあるモデルを使います。

choices:
  system: このコンピューターの設定
  system_named: このコンピューターの設定（{zone}）
  no_wake_word: なし（名前かボタンだけ）
  usual_voice: 標準の声
  to_fetch: "{name}（ダウンロードします）"

refusals:
  not_here: この項目はページから変更できません。設定ファイルで変更してください。
  by_variable: 環境変数 {variable} で指定されています。ここで変更するには、その変数を削除してください。
  by_file: "{file} で指定されています。ここで変更するには、その行を削除してください。"
  changed_meanwhile: ページを開いたあとに、ほかの場所で変更されました。置き換えるには、もう一度保存してください。
  too_long: "{most} 文字以内にしてください。"
  not_text: 見えない文字か改行が含まれています。入力し直してください。
  out_of_range: "{min} から {max} までの数を入力してください。"
  not_offered: 一覧から選んでください。
  no_such_device: その機器が見つかりません。接続するか、別の機器を選んでください。
  few_channels: 設定ファイルの audio.channels（{channels}）よりチャンネル数が少ない機器です。
  password_in_address: アドレスにユーザー名やパスワードを含めないでください。キーは専用の欄に入力します。
  not_a_key: キーの形式ではありません。空白を入れずにコピーし直してください。
  no_address: サーバーのアドレスも入力してください。
  would_not_start: このままでは起動できなくなるため、何も変更していません。{cause}

verdicts:
  heard: 音を拾えています。
  not_heard: ほとんど何も聞こえませんでした。大きめの声で話すか、ミュートスイッチを確認するか、別のマイクを選んでください。
  muted: マイクがミュート中です。解除してから、もう一度テストしてください。
  played: 音を鳴らしました。聞こえなければ、音量を上げるか、別のスピーカーを選んでください。
  not_played: 音を鳴らせませんでした。ケーブルを確認するか、別のスピーカーを選んでください。
  silenced: 音量が 0 です。音量を上げてから、もう一度テストしてください。
  one_model: サーバーに接続できました。モデルは1つです。
  models: サーバーに接続できました。モデルが複数あるので、下で選んでください。
  no_models: サーバーに接続できましたが、モデルがありません。サーバーでモデルを読み込んでください。
  bad_key: サーバーがキーを受け付けません。このサーバーのキーを入力してください。
  unreachable: サーバーに接続できません。起動しているか、アドレスが正しいか確認してください。
  not_a_server: 応答はありますが、モデルの一覧を返しません。アドレスはふつう /v1 で終わります。
  nothing_to_try: サーバーのアドレスか、OpenAI のキーを入力してください。

page:
  save: 保存して再起動
  unsaved: 未保存の変更があります。
  unchanged: 変更はありません。
  refused: 保存していません。印の付いた項目を確認してください。
  restarting: 再起動しています…
  slow_restart: ロボットがまだ戻りません。このまま待ち続けます。
  restarted: 再起動しました。
  saved: 保存して、再起動しました。
  volume: 音量
  at_once: すぐに反映されます。
  from: 開始
  until: 終了
  usual_device: このコンピューターの既定
  test: テスト
  testing: テストしています…
  speak_now: 何か話してください…
  key_stored: 保存済みです（表示はされません）。入力すると置き換えます。
  key_absent: 保存されていません。
  key_stays: 保存済みのものは前のサーバー専用です。このサーバーに必要なら入力してください。
  key_remove: 保存済みのものを削除する
  needs_extra: 日本語は文字入力なら使えますが、音声には追加のパッケージが必要です。ロボットで次を実行してから、再起動してください。
