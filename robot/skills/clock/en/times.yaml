lists:
  ago: {-1: ago}

rules:
  here: "here|my (location|time zone)"
  from: "<here>|[in] [the] {name:origin}"
  to: "<here>|[in] [the] {name:place}"

intents:
  time_ahead:
    - "[<tell>] what (time (will it be|is it [going to be]|it will be)|will the time be) (in {duration} [time]|{duration} from now)"
    - "[<tell>] (what's the time|the time) (in {duration} [time]|{duration} from now)"
    - "[<tell>] (what time was it|what was the time) {duration} {ago:way}"
  time_until:
    - "how (long|many (minutes|hours)) [is it] [left] (until|till) <clock>"
  convert_time:
    - "[if|when] it's [now] <clock> [<from>] [then|so] (what time (is it|will it be|would it be)|(what's|what about|what will be) the time) <to>"
    - "(what's|what time is|convert) <clock> [<from>] (here|(in|to) [the] {name:place})"
  time_difference:
    - "[<tell>] [what's] [the] time difference (between (<from>) and <to>|(with|to|in) {name:place})"
    - "how (many hours|far) (ahead|behind) is {name:place}"
    - "[<tell>] ([what's] the (hours|difference in time)|how many hours [difference|apart] [is there|are there|is it|is]) between <from> and <to>"
    - "convert {name:origin} time (to|into) {name:place} [time]"
