replies:
  playing: Playing {name}.
  connecting: Connecting to {name}.
  song_by: "{title} by {artist}"
  this_is: This is {name}.
  title_on: This is {title}, on {name}.
  is_paused: "{name} is paused."
  paused: Paused.
  stopped: Stopped.
  will_stop: I'll stop playing in {duration}.
  will_not_stop: I won't stop playing by myself.
  sleep_range: I can stop playing after up to 24 hours.
  nothing: Nothing is playing.
  no_next: There's nothing after this one.
  no_previous: There's nothing before this one.
  which: Which station, or what kind of music?
  shall_i_search: Shall I look for a radio station called {name}?
  nothing_to_play: Name a station or a kind of music, or add your own to my radio settings.
  no_speaker: I can't play anything here, because I have no speaker.
  not_found: I couldn't find {name}. You can add a station to my radio settings.
  no_song: I couldn't find {name} in your music.
  no_folder: I can play songs only from a folder of your music, and none is set. I can play a radio station.
  no_directory: I can't reach the directory of stations. Check the network.
  cannot_play: I couldn't play {name}. Try again later, or choose another.
  lost: I couldn't keep {name} playing, so I've stopped.

page:
  title: Radio
  name: Station, genre or music
  own_music: My music
  not_set_up: There is nothing to play. Add stations or a music folder under [radio] in the settings file.
  play: Play
  pause: Pause
  resume: Resume
  previous: Previous
  next: Next
  stop: Stop
  paused: paused
  sleep: Stop after
  minutes: min
  stops_in: Stops in {minutes} min
  keep_on: Keep playing
