"""Answers to one question about the weather: a plain yes or no first, where there is one."""

from dataclasses import replace
from statistics import mean

from robot.language.wording import say_sentences, say_time
from robot.skills.weather.forecast import Topic
from robot.skills.weather.wording import Report

POSSIBLE_PERCENT = 30
COAT_BELOW_C, JACKET_BELOW_C = 12, 18
BREEZY_KMH, WINDY_KMH = 20, 35
SUNSCREEN_FROM_UV = 3  # the WHO's advice


def say_answer(report: Report, topic: Topic, place: str) -> str:
    match topic:
        case "rain" | "snow" | "umbrella" | "washing":
            sentences = _falling(report, topic)
        case "coat":
            sentences = _coat(report)
        case "temperature":
            sentences = _temperature(report)
        case _:
            sentences = [_detail(report, topic)]
    heading = report.say("heading", place=place) if place else ""
    return say_sentences(report.locale, [heading, *sentences])


def _falling(report: Report, topic: Topic) -> list[str]:
    if report.part == "now" and topic not in ("rain", "snow"):
        report = replace(report, part=None)  # whoever goes out now will be out for a while
    spells = report.spells
    wet = [spell for spell in spells if spell.wet]
    meant = [s for s in wet if topic not in ("rain", "snow") or s.snowy == (topic == "snow")]
    if report.part == "now":
        return [report.say("yes" if meant else "no"), report.at_present()]
    likeliest = max(meant or wet or spells, key=lambda spell: spell.precipitation_percent or 0)
    if meant:
        verdict = report.say(f"{topic}_wet", when=report.on(meant))
    elif wet:
        verdict = report.say(f"{topic}_other", when=report.on(wet))
    elif topic != "snow" and (likeliest.precipitation_percent or 0) >= POSSIBLE_PERCENT:
        verdict = report.say("maybe_rain", when=report.on([likeliest]))
    else:
        verdict = report.say(f"{topic}_dry", when=report.when)
    return [verdict, report.chance(likeliest) if wet or topic != "snow" else ""]


def _coat(report: Report) -> list[str]:
    spells = report.spells
    coldest = min(mean((spell.high, spell.low)) for spell in spells)
    celsius = (coldest - 32) / 1.8 if report.forecast.unit == "fahrenheit" else coldest
    if celsius < COAT_BELOW_C:
        verdict = "coat"
    elif any(spell.wet for spell in spells):
        verdict = "raincoat"
    else:
        verdict = "jacket" if celsius < JACKET_BELOW_C else "no_coat"
    figures = report.at_present() if report.part == "now" else report.range(spells)
    return [report.say(verdict), figures]


def _temperature(report: Report) -> list[str]:
    if report.part not in (None, "now"):
        return [report.range(report.spells)]
    is_today = report.days[-1].date == report.forecast.today
    return [report.at_present() * is_today, replace(report, part=None).range(report.days)]


def _detail(report: Report, topic: Topic) -> str:
    """These come by the day. Of several days, the first one's sun and the highest of the rest."""
    if not (known := [day for day in report.days if day.detail is not None]):
        return report.say("not_forecast")
    of_the_sun = topic in ("sunrise", "sunset")
    day = known[0] if of_the_sun else max(known, key=lambda day: day.detail)
    when = replace(report, days=[day], part=None).when
    if of_the_sun:
        return report.say(topic, when=when, time=say_time(report.locale, day.detail))
    if topic == "wind":
        return _wind(report, when, day.detail)
    value = round(day.detail)
    key = "low_uv" if topic == "uv" and value < SUNSCREEN_FROM_UV else topic
    return report.say(key, when=when, value=value)


def _wind(report: Report, when: str, kmh: float) -> str:
    figures = {"kmh": round(kmh), "mph": round(kmh / 1.609), "ms": round(kmh / 3.6)}
    speed = report.say(f"speed_{report.forecast.unit}", **figures)
    key = "calm" if kmh < BREEZY_KMH else "breezy" if kmh < WINDY_KMH else "windy"
    return report.say(key, when=when, speed=speed)
