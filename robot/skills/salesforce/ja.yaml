title: Salesforce
doings:
  get_salesforce_latest_opportunities_of_the_account: 商談を調べる

replies:
  no_name: "どの取引先でしょうか。"
  bad_time: "{text}を日付として読めません。2026-07-05か2026-07-05T09:00の形で指定してください。"
  backwards: "期間の終わりが始まりより前になっています。"
  login: "Salesforceにログインできません。クライアントIDとシークレットを確認してください。"
  limit: "SalesforceのAPIの上限に達しました。しばらくしてからお試しください。"
  refused: "Salesforceに要求を断られました。理由はログにあります。"
  unreachable: "今はSalesforceにつながりません。"
