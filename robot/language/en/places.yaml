# Names beyond the countries and zone cities that Babel knows. A name under several zones spans them.
endings: [city, state, time, time zone, zone, standard, standard time, standard time zone, daylight time, "'s"]
zones:
  America/New_York: >-
    eastern, EST, EDT, east coast, US, USA, America, United States, NYC, NY, Washington, Washington DC, DC, Boston,
    Philadelphia, Miami, Orlando, Tampa, Atlanta, Cleveland, Pittsburgh, Baltimore, Charlotte, Cincinnati, Florida,
    Georgia, Ohio, Pennsylvania, Massachusetts, New Jersey, Virginia, West Virginia, North Carolina, South Carolina,
    Maine, Maryland, Connecticut, Vermont, New Hampshire, Delaware, Rhode Island
  America/Detroit: Michigan
  America/Chicago: >-
    central, CST, CDT, US, USA, America, United States, Dallas, Houston, Austin, San Antonio, New Orleans, Nashville,
    Memphis, Minneapolis, Milwaukee, St Louis, Kansas, Texas, Illinois, Alabama, Louisiana, Minnesota, Wisconsin,
    Missouri, Iowa, Oklahoma, Arkansas, Mississippi
  America/Denver: >-
    mountain, MST, MDT, US, USA, America, United States, Salt Lake City, Albuquerque, Colorado, Utah, Montana,
    Wyoming, New Mexico
  America/Phoenix: Arizona, AZ, Tucson
  America/Los_Angeles: >-
    pacific, PST, PDT, west coast, US, USA, America, United States, LA, San Francisco, San Diego, Sacramento,
    Seattle, Portland, Las Vegas, California, Oregon, Nevada, Washington State
  America/Anchorage: Alaska
  Pacific/Honolulu: Hawaii
  America/Toronto: Ottawa, Quebec, Ontario
  America/Edmonton: Calgary, Alberta
  America/Sao_Paulo: Rio, Rio de Janeiro, Brasilia
  America/Santiago: Chile
  America/Guayaquil: Ecuador, Quito
  Europe/London: UK, Britain, Great Britain, England, Scotland, Wales, Manchester, Liverpool, Edinburgh, Glasgow, Cardiff
  Europe/Paris: central European, CET, Lyon, Marseille
  Europe/Berlin: Germany, Munich, Frankfurt, Hamburg, Cologne
  Europe/Madrid: Spain, Barcelona, Seville
  Europe/Lisbon: Portugal, Porto
  Europe/Rome: Milan, Venice, Florence, Naples
  Europe/Zurich: Geneva, Bern
  Europe/Amsterdam: Holland, Rotterdam
  Europe/Prague: Czech Republic
  Europe/Kiev: Ukraine
  Europe/Moscow: St Petersburg, Saint Petersburg
  Europe/Istanbul: Turkey, Ankara
  Africa/Johannesburg: Cape Town
  Asia/Tbilisi: Georgia
  Asia/Dubai: UAE, Abu Dhabi
  Asia/Riyadh: Mecca
  Asia/Qatar: Doha
  Asia/Karachi: Islamabad, Lahore
  Asia/Calcutta: Delhi, New Delhi, Mumbai, Bombay, Chennai, Bangalore, Bengaluru, Hyderabad, Pune
  Asia/Saigon: Hanoi
  Asia/Makassar: Bali
  Asia/Shanghai: China, Beijing, Shenzhen, Guangzhou
  Asia/Hong_Kong: Hong Kong
  Asia/Seoul: Korea, Busan
  Asia/Tokyo: JST, Osaka, Kyoto, Nagoya, Sapporo, Fukuoka, Yokohama, Okinawa
  Australia/Sydney: Canberra
  Pacific/Auckland: New Zealand, Wellington
  UTC: UTC, GMT, Greenwich, Greenwich Mean, universal
