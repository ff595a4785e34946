"""Open-Meteo on loopback, after open-meteo.com/en/docs and /en/docs/geocoding-api."""

from datetime import date, timedelta

from tests.support.json_server import JsonServer


def _town(name, latitude, longitude, region, country, code, population):
    keys = ("name", "latitude", "longitude", "admin1", "country", "country_code", "population")
    return dict(
        zip(keys, (name, latitude, longitude, region, country, code, population), strict=True)
    )


TOWNS = [
    _town("Portland", 45.52, -122.68, "Oregon", "United States", "US", 650_000),
    _town("Portland", 43.66, -70.26, "Maine", "United States", "US", 67_000),
    _town("New York", 40.71, -74.01, "New York", "United States", "US", 8_800_000),
    _town("Leeds", 53.8, -1.55, "England", "United Kingdom", "GB", 455_000),
    _town("Tokyo", 35.69, 139.69, "Tokyo", "Japan", "JP", 9_700_000),
    _town("大阪", 35.1, 132.4, "島根県", "日本", "JP", 100),
    _town("大阪市", 34.69, 135.5, "大阪府", "日本", "JP", 2_700_000),
    _town("札幌市", 43.07, 141.35, "北海道", "日本", "JP", 1_900_000),
]


class OpenMeteoServer(JsonServer):
    def __init__(self, today=date(2026, 7, 5)):
        super().__init__()
        self.today = today
        self.current = {"temperature_2m": 21.4, "weather_code": 2}
        # Each list is repeated for as many days as are asked for.
        self.daily = {
            "weather_code": [3, 63, 73],
            "temperature_2m_max": [24.6, 19.2, -0.3],
            "temperature_2m_min": [15.1, 12.0, -4.8],
            "precipitation_probability_max": [10, 80, 60],
            "wind_speed_10m_max": [12.3, 41.0, 25.2],
            "relative_humidity_2m_mean": [55, 88, 70],
            "uv_index_max": [6.4, 1.9, 1.0],
            "sunrise": ["04:31"],
            "sunset": ["19:01", "19:00"],
        }
        self.wet_hours = range(24)  # at other hours a wet day is only cloudy

    def settings(self, place, **more):
        return {
            "place": place,
            "forecast_url": f"{self.url}/v1/forecast",
            "geocoding_url": f"{self.url}/v1/search",
            **more,
        }

    def answer(self, request):
        route = {"/v1/search": self._search, "/v1/forecast": self._forecast}[request.path]
        try:
            return 200, {"generationtime_ms": 0.5} | route(request.fields)
        except KeyError as error:
            return 400, {"error": True, "reason": f"Missing or invalid: {error}"}

    def _search(self, query):
        name = query.get("name", "").casefold()
        fits = (lambda town: town.startswith(name)) if len(name) > 2 else name.__eq__
        towns = [town for town in TOWNS if fits(town["name"].casefold())]
        return {"results": towns[: int(query.get("count", 10))]} if towns else {}

    def _forecast(self, query):
        unit = query.get("temperature_unit", "celsius")
        scale, offset = {"celsius": (1, 0), "fahrenheit": (1.8, 32)}[unit]

        def shown(name, value):
            return value * scale + offset if "temperature" in name and value is not None else value

        days = range(int(query.get("forecast_days", 7)))
        daily = {"time": [str(self.today + timedelta(day)) for day in days]}
        for name in query["daily"].split(","):
            values = self.daily[name]
            daily[name] = [shown(name, values[day % len(values)]) for day in days]
            if name in ("sunrise", "sunset"):
                daily[name] = list(map("{}T{}".format, daily["time"], daily[name]))
        hours = [self._hour(daily, day, hour) for day in days for hour in range(24)]
        hourly = {name: [h[name] for h in hours] for name in ["time", *query["hourly"].split(",")]}
        current = {name: shown(name, self.current[name]) for name in query["current"].split(",")}
        return {
            "latitude": float(query["latitude"]),
            "longitude": float(query["longitude"]),
            "timezone": query["timezone"],
            "current": {"time": f"{self.today}T12:00", "interval": 900} | current,
            "daily": daily,
            "hourly": hourly,
        }

    def _hour(self, daily, day, hour):
        high, low = daily["temperature_2m_max"][day], daily["temperature_2m_min"][day]
        warmth = max(0, 1 - abs(hour - 14) / 9)
        code, percent = daily["weather_code"][day], daily["precipitation_probability_max"][day]
        return {
            "time": f"{daily['time'][day]}T{hour:02}:00",
            "temperature_2m": None if high is None else low + (high - low) * warmth,
            "weather_code": code if hour in self.wet_hours else min(code, 3),
            "precipitation_probability": percent if hour in self.wet_hours else 0,
        }
