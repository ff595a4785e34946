checks_title: 点検
check_again: もう一度点検
checking: 点検しています…
all_well: 異常はありません。
to_mend: 対処が必要：{names}
list_joiner: 、
others: 正常または省略（{count}件）
statuses: {ok: 正常, warn: 注意, fail: 異常, skip: 省略}
checks:
  settings: 設定
  computer: コンピューター
  power: 電源
  clock: 時計
  disk: ディスク
  models: モデル
  service: サービス
  groups: 権限
  servos: サーボ
  pins: ライトとボタン
  camera: カメラ
  self-test: 自己テスト
  recogniser: 音声認識
  microphone: マイク
  speaker: スピーカー
  loop: 自分の声の聞き取り
  llm: 言語モデル
  page: ページ
  slack: Slack
restart: ロボットを再起動

downloads_title: ダウンロード
download_stages:
  fetched: 取得済み
  fetching: "{done} / 約{total} MB"
  absent: 未取得（約{total} MB）
no_downloads: 必要なモデルはありません。

turns_title: 応答時間の内訳
no_turns: 直近10回のやりとりがここに表示されます。
seconds: "{seconds}秒"
spans:
  heard: 聞き取り
  committed: 話し終わり待ち
  recalled: 記憶の検索
  asked: 準備
  first_token: モデル待ち
  written: 返事の作成
  first_sound: 音声合成

servos_title: サーボの調整
servos_help: 押すたびに首が動きます。左右はロボットから見た向きです。サーボがうなる、何かに当たる、配線が張るときは 5° 戻してください。2分間操作しないと元に戻ります。
axes:
  pan:
    title: 左右
    invert: 回る向き
    invert_help: 「動かす」でロボットの左を向けば正常です。逆なら反転してください。
    trim_deg: 正面
    min_deg: 右の限界
    max_deg: 左の限界
    less: 右へ{degrees}°
    more: 左へ{degrees}°
  tilt:
    title: 上下
    invert: 回る向き
    invert_help: 「動かす」で下を向けば正常です。逆なら反転してください。
    trim_deg: 水平
    min_deg: 上の限界
    max_deg: 下の限界
    less: 上へ{degrees}°
    more: 下へ{degrees}°
show: 動かす
reverse: 反転
unset: 未設定
keep: 調整を保存
cancel: やめる
kept: 調整を保存しました。
kept_unsaved: 次の起動まで有効です。サーボがシミュレーションのため、保存はしていません。

backup_title: バックアップ
backup_help: 記憶、アラーム、リスト、登録した人を1つのファイルにまとめます。設定とキーは含みません。`robot restore FILE` で元に戻せます。
backup: バックアップをダウンロード
backup_not_here: バックアップには家族の会話がすべて含まれるため、暗号化されていない HTTP では送りません。ロボット本体、SSH トンネル、HTTPS のいずれかでこのページを開いてください。
