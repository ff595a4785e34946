findings:
  There is no HOME_TOKEN.: トークンがありません。
  Enter it on the page, or with `robot init`.: 「設定」で入力してください。
  Home Assistant cannot be reached.: Home Assistant に接続できません。
  Check that it runs, and check home.url.: 起動しているか、アドレスが正しいか確認してください。
  Home Assistant refuses the token, or there is none.: トークンがないか、Home Assistant が受け付けません。
  Create a long-lived access token on its profile page, and enter it as HOME_TOKEN under Settings or with `robot init`.: Home Assistant のプロフィール画面で長期アクセストークンを作り、「設定」で入力してください。
  Home Assistant refused a request.: Home Assistant がリクエストを拒否しました。
  See its log, and update it if it is old.: Home Assistant のログを確認し、古ければ更新してください。
  What answers at home.url is not Home Assistant.: そのアドレスで応答しているのは Home Assistant ではありません。
  Check the address and port.: アドレスとポートを確認してください。
  Home Assistant answers, but nothing is exposed to Assist.: Home Assistant は応答しますが、Assist に公開された機器がありません。
  Expose devices under Settings, Voice assistants.: Home Assistant の「設定」の「音声アシスタント」で機器を公開してください。
  No exposed device is in home.area.: 指定したエリアに、公開された機器がありません。
  Spell it as Home Assistant does.: Home Assistant と同じ表記にしてください。
  Home Assistant exposes {} devices.: "{0} 台の機器が公開されています。"
  Unlocking is off.: 解錠は無効です。
  Unlocking is on, after a yes.: 解錠は、確認のうえで有効です。
