guessing:
  hint: add milk to the shopping list
  cue: '\b((wish|check)?lists?|to.?do|items?|shopping|grocer\w+|buy|tasks?|chores?|jobs|store)\b'
  not_ours: >-
    (?x) \b(contacts?|playlists?|transactions?)\b | \bto\ do\ (to|in)\ (?!the\ (morning|afternoon|evening))
    | \b(give|show|get|find|want|need)\ (me\ )?(a\ )?list\ of\ (?!(all\ )?(my|the\ lists|lists|items|things\ (i|to)))
    | \blist\ of\ (all\ )?(the\ )?(available|local|nearby|nearest|best|top)\ (?!lists) | \blist\ (all\ )?(the\ )?(local|nearby|nearest|best|top)\b
  rules:
    a_list: "(the|my|our|a|this|that) [new] (<named>|list)|{known:list} list|list"
  decoys:
    - "(add|put) {name} (to|on|in) (my calendar|the playlist|my contacts|the oven|the table|the bill)"
  guesses:
    add:
      labels: [lists_createoradd, shopping_list_update, todo_list_update]
      examples:
        - "(could do with|don't forget|chuck|bung|shove|get) {name} (on|for) <list>"
        - "i'm (out of|low on) {name} so (it needs|get it) on <list>|<list> needs {name} adding"
      spot:
        where: "(<onto>|for) <list>|(the|my|our|this|that) (<named>|list)|{known:list} list"
        what: "(<put>|chuck|bung|shove|don't forget|could do with|with) {text:items}|(<out_of>|need|want|needs) [some|more] {name:items}"
      needs: [where]
      doubtful:
        items: '(?i)\b(i|you|we|it|that|this|them|to|on|is|are|be|added|please|so|because|list)\b|(\S+ ){5}'
      blocked_by: '\b(remove|delete|off|out|erase|if|whether|did|is|are)\b'
      ask: "to add [{items} ]{where}"
    start:
      labels: [lists_createoradd]
      examples:
        - "(i need|i'd like|open|prepare|get me|let's have) a (new|fresh|blank) [{name}] list [for {name}]"
        - "(create|make|start) [a] (shopping|grocery|to do) list for {name}"
      spot:
        which: "(a|an|new|fresh|blank|my) (<named>|list)"
      blocked_by: '\b(add|put|with \w+ (on|in))\b'
      ask: to start a list
    read:
      hint: what's on the shopping list
      labels: [lists_query, todo_list, shopping_list]
      like: [count]
      examples:
        - "(run through|go [back] over [everything on]|describe|recite|walk me through|give me a rundown of|anything on|what have we got on|what's left on) <list>"
        - "what (are we|am i) (out of|supposed to buy|meant to get)|what (jobs|chores|tasks) (are left|have i got)"
      spot:
        which: "(the|my|our) <named>|{known:list} list|[to] {to_buy:list}|{known:list}"
      blocked_by: '\b(add|remove|delete|erase|clear|create|send|share|print|sort)\b'
      doubtful:
        unread: '^(\w+ ){0,2}list (?!all|my|everything)|\ba list of\b|\bto get \w'
      ask: to hear the list
    find:
      hint: is milk on the shopping list
      labels: [lists_query, todo_list, shopping_list]
      examples: ["(did i remember to put|have we already got|any|see if there's) {name} on <list>"]
      spot:
        where: "<onto> <list>"
        what: "(is there|are there|see if there's|(<we> [already] |to )(have|put|got|add[ed])) [any] {name:items}|(if|whether) {name:items} (is|are)"
      blocked_by: '\b(add|remove|delete)\b'
      ask: "to check the list[ for {items}]"
    which_lists:
      labels: [lists_query]
      examples: ["(name|tell me|pull up|go through) (all my|the names of my|the different|our) lists"]
      ask: to hear which lists there are
    remove:
      hint: take milk off the shopping list
      labels: [lists_remove, shopping_list_update, todo_list_update]
      examples: ["(lose|scrub|cancel|get) {name} (off|from) <list>|{name} can come off <list>"]
      spot:
        where: "(<off>|in) <list>"
        what: "(<drop>|lose|scrub|cancel) [off|out|away] {text:items}|{name:items} can come|(no longer|don't) need [to] {name:items}"
      needs: [what]
      blocked_by: '\b(add|put)\b'
      destroys: "yes"
      ask: "to take {items} off the list"
    clear:
      hint: clear the shopping list
      labels: [lists_remove, todo_list_update, shopping_list_update]
      examples: ["(bin|ditch|nuke|cancel|blank out|i'm done with) <list>|i want <list> (gone|emptied|deleted)"]
      spot:
        which: "<a_list>"
        how: "<wipe>|<all>|bin|ditch|nuke|cancel|blank|(done|finished) with|gone|emptied|deleted|cleared"
      needs: [which, how]
      blocked_by: '\b(over|through|read)\b|, \w'
      destroys: "yes"
      ask: "to clear {which}"
