replies:
  now: "it's {temperature} degrees and {sky}."
  day: "{day} will be {sky}, with a high of {high} and a low of {low}."
  rain: "The chance of rain is {percent} percent."
  snow: "The chance of snow is {percent} percent."
  range: "{when} it will be between {low} and {high} degrees."
  steady: "{when} it will be {high} degrees."
  sky: "It will be {sky}."
  rainy_days: "Expect rain {days}."
  snowy_days: "Expect snow {days}."
  dry: "It should stay dry."
  at_place: "In {place}, {forecast}"
  below_zero: "minus {value}"

  days: "from {first} to {last}"
  at_hour: "{day} at {time}"
  morning: "{day} morning"
  afternoon: "{day} afternoon"
  evening: "{day} evening"
  night: "{day} night"
  this_now: now
  this_morning: this morning
  this_afternoon: this afternoon
  this_evening: this evening
  this_night: tonight

  heading: "In {place}:"
  "yes": "Yes."
  "no": "No."
  rain_wet: "Yes, expect rain {when}."
  rain_dry: "No, it should stay dry {when}."
  rain_other: "No, but expect snow {when}."
  snow_wet: "Yes, expect snow {when}."
  snow_dry: "No, there's no snow in the forecast {when}."
  snow_other: "No snow, but expect rain {when}."
  umbrella_wet: "Yes, take an umbrella {when}."
  umbrella_dry: "No, you shouldn't need an umbrella {when}."
  washing_wet: "No, the washing would get wet {when}."
  washing_dry: "Yes, it should stay dry {when}."
  maybe_rain: "It might rain {when}."
  coat: "Yes, take a coat."
  raincoat: "Yes, take a raincoat."
  jacket: "A light jacket should do."
  no_coat: "No, you shouldn't need a coat."
  calm: "There's little wind {when}: up to {speed}."
  breezy: "It's breezy {when}, with wind of up to {speed}."
  windy: "It's windy {when}, with wind of up to {speed}."
  speed_celsius: "{kmh} kilometres an hour"
  speed_fahrenheit: "{mph} miles an hour"
  humidity: "The humidity {when} is around {value} percent."
  uv: "The UV index reaches {value} {when}, so wear sunscreen."
  low_uv: "The UV index is only {value} {when}."
  sunrise: "Sunrise {when} is at {time}."
  sunset: "Sunset {when} is at {time}."
  not_forecast: "The forecast doesn't say."

  where_are_we: "Tell me where we are first. Which town?"
  name_a_place: 'Name a town, as in "the weather in Leeds".'
  home: "I'll give you the weather for {place}."
  no_home: "I no longer keep a place for the weather."
  replace_home: "I give the weather for {place}. Shall I change that?"
  home_in_settings: "My settings put us in {place}. To change that, edit the weather's place there."

  out_of_range: "I only have the forecast for the next {days} days."
  unknown_place: "I couldn't find a place called {place}."
  unavailable: "I can't get the weather right now."

  # Tried after a name of two characters.
  town_endings: []

  # How a region is also written after a town: "Austin, TX".
  short_regions: {
    Alabama: AL, Alaska: AK, Arizona: AZ, Arkansas: AR, California: CA, Colorado: CO,
    Connecticut: CT, Delaware: DE, District of Columbia: DC, Florida: FL, Georgia: GA, Hawaii: HI,
    Idaho: ID, Illinois: IL, Indiana: IN, Iowa: IA, Kansas: KS, Kentucky: KY, Louisiana: LA,
    Maine: ME, Maryland: MD, Massachusetts: MA, Michigan: MI, Minnesota: MN, Mississippi: MS,
    Missouri: MO, Montana: MT, Nebraska: NE, Nevada: NV, New Hampshire: NH, New Jersey: NJ,
    New Mexico: NM, New York: NY, North Carolina: NC, North Dakota: ND, Ohio: OH, Oklahoma: OK,
    Oregon: OR, Pennsylvania: PA, Rhode Island: RI, South Carolina: SC, South Dakota: SD,
    Tennessee: TN, Texas: TX, Utah: UT, Vermont: VT, Virginia: VA, Washington: WA,
    West Virginia: WV, Wisconsin: WI, Wyoming: WY, United States: USA, United Kingdom: UK
  }

  # By WMO weather code.
  skies:
    0: clear
    1: mostly clear
    2: partly cloudy
    3: cloudy
    45: foggy
    48: foggy and frosty
    51: drizzly
    53: drizzly
    55: drizzly
    56: icy with freezing drizzle
    57: icy with freezing drizzle
    61: a little rainy
    63: rainy
    65: very rainy
    66: icy with freezing rain
    67: icy with freezing rain
    71: a little snowy
    73: snowy
    75: very snowy
    77: a little snowy
    80: showery
    81: showery
    82: wet with heavy showers
    85: wintry with snow showers
    86: wintry with heavy snow showers
    95: thundery
    96: thundery with hail
    99: thundery with hail
    other: unsettled
