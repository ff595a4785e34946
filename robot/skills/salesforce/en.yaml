title: Salesforce
doings:
  get_salesforce_latest_opportunities_of_the_account: Look up opportunities

replies:
  no_name: "Which account do you mean?"
  bad_time: "I can't read {text} as a date. Write it as 2026-07-05 or 2026-07-05T09:00."
  backwards: "That period ends before it starts."
  login: "Salesforce refused my login. Please check the client ID and secret."
  limit: "Salesforce's API limit has been reached. Please try again later."
  refused: "Salesforce refused the request. The log has its reason."
  unreachable: "I can't reach Salesforce right now."
