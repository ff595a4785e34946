# What the page calls this skill, and each call of its tools.
title: Weather
doings:
  get_weather: Get the forecast
  set_home: Set the home town
