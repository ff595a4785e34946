settings:
  title: Weather
  place:
    label: Place
    help: Such as “Portland, Maine” or “35.68, 139.69”. If it is empty, the robot asks.
  unit: {label: Temperatures, celsius: Celsius, fahrenheit: Fahrenheit}
