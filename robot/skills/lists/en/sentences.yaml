lists:
  known:
    shopping: "[food|grocery] shopping|grocery|groceries|supermarket|to buy"
    to-do: "[need] to do|task[s]|chore[s]|job[s]"
  described:
    shopping: "(of|for) (shopping|groceries|things to buy)"
    to-do: "of (to do[s]|tasks|chores|jobs|(things|tasks|chores) [(i|we) (have|need)] to (do|complete|accomplish|finish))"
  whole_name: {shopping: groceries, to-do: "to do[s]"}
  to_buy: {shopping: "buy|get|pick up|[go] shop[ping] for|[buy|get|pick up] (at|from) the ([grocery] store|shop[s]|supermarket)"}
  to_do: {to-do: "do|get done"}
  last: {"yes": "last|latest"}

rules:
  my: "[the|my|our|this|that|your] [current|whole|entire|usual]"
  named: "({known:list}|{label:list}) list|list ({described:list}|(of|for|called|named) [the|my|our] {label:list})|{whole_name:list}"
  list: "<my> (<named>|list) [[for] (today|tonight|this week [end])]"
  onto: "to|on|onto|on to|in|into"
  "off": "from|off [of]|out of|on"
  we: "i|we"
  we_are: "(we're|we are|i'm|i am|we've|we have|i've|i have|we|i) [just|all|almost|nearly|completely|totally|about]"
  we_have: "(i've|we've|i have|we have|i|we) [just|already]"
  put: "add|put|write [down]|note [down]|jot [down]|stick|pop|throw|include|insert|place|save|enter"
  drop: "remove|delete|erase|drop|scratch|strike|cross|tick|check|take|knock|clear|get rid of"
  wipe: "clear [out]|empty [out]|delete|erase|wipe|remove|reset|trash|scrap|discard|throw (away|out)|get rid of"
  too: "too|as well|also"
  all: "everything|it all|the contents|all [[of] the|[of] my] [items|things|entries|tasks]"
  things: "items|things|stuff|entries|tasks|chores|products|contents"
  show: "<tell>|(read|say) (out|back|off|aloud) [to me]|list [out]|recite|open|pull up|bring up|go (over|through)|[let me] (hear|see)|repeat|check on|look at|remind me [of]"
  whether: "(<tell>|(check|look) to see) (if|whether)"
  out_of: "<we_are> [all|clean|fresh] ([run|ran] out of|running (out of|low on)|(low|short) (on|of))"
  that: "that|it|them|those"
  add_it: "add <that> [to <list>]|put <that> on [there|it|<list>]"
  unless_there: "if (it's not|it is not|it isn't|they're not|they aren't) [already] [there|on it|on there] [already]|if <we> haven't already"
  wrong: "no [no]|oops|wait|no wait"

intents:
  add:
    - "<put> [{text:items}] <onto> <list> [<too>] [<unless_there>|[as|since|because|cause] <we_are> out]"
    - "<put> {text:items} <onto> <my> [{known:withdrawn}] list ((<wrong>|sorry) [i (mean|meant)]|i (mean|meant)) [<onto>] <my> <named>"
    - "<put> {text:items} <onto> <list> ((<wrong>|sorry) [i (mean|meant)|make that]|i (mean|meant)) {name:instead} [instead]"
    - "((is|are)|do <we> have) {text:items} [listed] (on|in) <list> ([and] if not [please] <add_it>|[please|can you] <add_it> [if not|<unless_there>])"
    - "(on|to|for) <list> [please] (add|put) {text:items}|add to <list> {text:items}|update <list> with {text:items}"
    - "<we> (need|want) {text:items} (added to|put on|on) <list> [<too>]"
    - "{text:items} (needs to|need to|should|has to) (go on|be on|be added to) <list>"
    - "make sure [that] {text:items} (is|are) on <list>"
    - "(<out_of>|<we> need|<we> don't have any) {text:items} [so|and] [(can|will|could) you] [please] <put> [<that>|some] <onto> <list>"
    - "add [an|a new] item|<list> (should have|needs) {text:items} [on it]"
  add_unplaced:
    - "add {text:items} [<too>]|put {text:items} on [there|it] <too>|put {text:items} on (there|it)"
  run_out:
    - "<out_of> {text:items} [for {name:purpose}]"
    - "<we> (need|have|ought) to buy {text:items}|<we> (must|should) buy {text:items}"
  need:
    - "we [also|still] need {text:items} [for {name:purpose}]|i [also] need (more|some more) {text:items}"
    - "<we> (need to|should|must) (get|pick up|order) {text:items}"
    - "(there's|there is|there are|we have|we've got) no [more] {text:items} [left]|we (don't have|haven't got) any {text:items} [left]"
    - "<we_have> (used [up]|finished) the last of {text:items}|{text:items} (has|have) run out|out of {text:items}"
  start:
    - "(make|create|start|begin|set up) [me|us] [a|an|my|another] [new] (<named>|list) [with {text:items} [on it]]|[a] new list"
  remove:
    - "<drop> [off|out] [{text:items}] <off> <list>"
    - "(on|from) <list> (remove|delete|cross off) {text:items}|(cross|tick) off {text:items}|(cross|tick) {text:items} off"
    - "(<we> (no longer|don't) need|<we_have> (bought|got|finished|done)) {text:items} [any more] [so] <drop> <that> <off> <list>"
    - "<we> (no longer|don't) need {text:items} on <list> [any more]"
    - "(remove|delete) [an|the] item"
  remove_unplaced:
    - "(remove|delete|scratch|check off|take off) {text:items}|(take|check) {text:items} off|mark {text:items} [as] (done|bought|complete[d])"
    - "<we_have> (done|finished) {text:items}|{text:items} (is|are) done"
  bought:
    - "<we_have> (bought|got|picked up) {text:items} [already]"
    - "(bought|got) the {text:items}|<we> (no longer|don't) need {text:items} [any more|after all]"
  swap:
    - "(replace|swap|change|switch) {text:old} (with|for|to) {text:items} [on <list>]"
    - "<drop> [off|out] {text:old} [<off> <list>] and (add|put) {text:items} [<onto> (<list>|it)] [instead]"
    - "add {text:items} [to <list>] and (remove|delete|take off) {text:old}"
  move:
    - "(<wrong>|[<wrong>] i (said|meant)) [<onto>] <my> <named>|[<wrong>] put <that> on <my> <named> instead"
    - "move {text:items} to <my> <named> [instead]"
  clear:
    - "<wipe> <list>|(<drop>|<wipe>) [off] <all> (<off>|in) <list>|start <list> (again|over|afresh)"
    - "<we> (don't|no longer) (want|need) <list> [any more]"
  read:
    - "[<show>] <list> [<things>] [to me|out [loud]|aloud|back [to me]]"
    - "[<show>] (what's|what [all|else] is|what [[kind of] <things>] are [[all] the <things>]) [there|left|still|next] (on|in) <list>"
    - "[<show>] what [else|<things>] [do|did|have] <we> [currently|still] (have [got|left]|got|put|need) [to do] (on|in) <list>"
    - "<show> (<all>|[the] <things>) (on|in|of|from) <list>|what does <list> (say|have [on it]|contain|include|consist of|look like)|what's <list>"
    - "what [else|<things>] do <we> [still] (need to|have to) {to_buy:list}|what [else] do <we> need {to_buy:list}"
    - "[<tell>] what [else|<things>] [do] <we> [still] (need|have [left]) to {to_do:list} [today]"
  find:
    - "(is|are) [there] {text:items} [already|still|listed] (on|in) <list> [already|yet]"
    - "(do|did|have) <we> [already] (have|got|put|add[ed]|include) {text:items} (on|to|in) <list> [already|yet]"
    - "does <list> [already] (have|include|contain) {text:items} [on it]"
    - "<whether> ({text:items} (is|are)|<we> have {text:items}) [already] (on|in) <list>|<whether> <list> [already] has {text:items}|check <list> for {text:items}"
  find_unplaced:
    - "do <we> [still] need [to (buy|get)] {text:items}"
  count:
    - "[<tell>] how many [<things>] [are [there]|do <we> have] [left] (on|in) <list>|how long is <list>|count [the <things> on] <list>"
  which_lists:
    - "[<show>] (what|which|how many) [kind[s] of] lists [are (there|open|available)|[do|have] <we> (have|got|keep|made|have made) [saved|set up]]"
    - "(<show>|what are) [all] [of] (my|our|the) [available] lists [to me]|do <we> have any lists"

  # Follow-ups.
  and_also:
    - "(and|also|plus) {text:items} [<too>]|{text:items} (too|as well)"
  correct:
    - "[<wrong>] (i (said|meant|mean)|make (that|it)|change (that|it) to) {text:items} [instead]|[<wrong>] {text:items} instead"
  correct_curtly:
    - "(<wrong>|sorry|actually) {text:items}|[<wrong>] {text:items} not {text:old}|[<wrong>] not {text:old} but {text:items}"
  correct_count:
    - "([<wrong>] (i (said|meant)|make (that|it))|<wrong>) {2..999:count}"
  take_that_off:
    - "[<wrong>] ((take|cross|tick) <that> off [again]|(remove|delete|scratch) (<that>|the {last} (one|item|thing)))"
  add_that:
    - "add <that>|put <that> on"
  read_it:
    - "what's on (it|there)|read it [out|back] [to me]|what else is on (it|there)"

answers:
  what_to_add: ["[add|put] {text:items}"]
  what_to_remove: ["[remove|take off] {text:items}"]
  what_to_call_it: ["[call it] <my> ({known:list}|{label:list}) [list]"]
  which_to_clear: ["<my> ({known:list}|{label:list}) [list|one]"]
