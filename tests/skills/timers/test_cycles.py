"""Repeats and pauses, through clock changes, reboots and damage."""

import random
import sqlite3
from calendar import monthcalendar, monthrange
from contextlib import closing
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from robot.kit.moments import WEEKDAYS
from robot.skills.timers.cycles import Cycle
from robot.skills.timers.when import When

ZONES = ["America/New_York", "Europe/London", "Australia/Lord_Howe", "Asia/Tokyo"]
MONTHS = [(year, month) for year in (2027, 2028) for month in range(1, 13)]
FIRST = date(2027, 1, 1)
DAY = 86_400


def rings(when, zone, count):
    moment = datetime.combine(FIRST, time(), zone) - timedelta(seconds=1)
    return [moment := when.after(moment, zone) for _ in range(count)]


def a_cycle_and_its_days(chance):
    """Worked out from the calendar module, apart from the code under test."""
    weekday, nth, count = chance.randrange(7), chance.choice([1, 2, 4, -1]), chance.randint(2, 4)
    day = chance.choice([1, 15, 29, 30, 31])
    start = FIRST + timedelta((weekday - FIRST.weekday()) % 7)

    def nth_weekday(year, month):
        days = [week[weekday] for week in monthcalendar(year, month) if week[weekday]]
        return date(year, month, days[nth - (nth > 0)])

    one, dated = (WEEKDAYS[weekday],), [date(*m, min(day, monthrange(*m)[1])) for m in MONTHS]
    return chance.choice(
        [
            (Cycle.of("month", [day]), WEEKDAYS, dated),
            (Cycle.of(f"{count} months", [day]), WEEKDAYS, dated[::count]),
            (Cycle.of("month", [-1]), WEEKDAYS, [date(*m, monthrange(*m)[1]) for m in MONTHS]),
            (Cycle.of("month", [nth]), one, [nth_weekday(*m) for m in MONTHS]),
            (
                Cycle.of(f"{count} weeks"),
                one,
                [start + timedelta(7 * count * n) for n in range(30)],
            ),
            (
                Cycle.of(f"{count} days"),
                WEEKDAYS,
                [start + timedelta(count * n) for n in range(200)],
            ),
        ]
    )


def test_a_cycle_rings_once_on_each_of_its_days_at_its_local_time():
    for seed in range(60):
        chance = random.Random(seed)
        zone, at = ZoneInfo(chance.choice(ZONES)), time(chance.choice([0, 1, 2, 8, 23]), 15)
        cycle, repeat, days = a_cycle_and_its_days(chance)
        skipped = chance.choice(days)
        when = When(at, str(days[0]), repeat, frozenset([skipped]), cycle)
        moments = rings(when, zone, len(days) - 1)
        local = [moment.astimezone(zone) for moment in moments]
        assert [moment.date() for moment in local] == [d for d in days if d != skipped], seed
        assert sum(moment.time() != at for moment in local) <= 2, seed  # an hour that was skipped
        late = chance.choice(moments)
        assert when.due(moments[0] - timedelta(1), late + timedelta(hours=5), zone) == late, seed


@pytest.mark.parametrize("zone", ZONES)
def test_every_few_hours_keeps_its_gaps_when_the_clocks_change(zone):
    hours = random.Random(zone).choice([5, 6, 8])
    when = When(time(9), str(FIRST), WEEKDAYS, cycle=Cycle.of(f"{hours} hours"))
    moments = rings(when, ZoneInfo(zone), 365 * 24 // hours)
    assert {later - earlier for earlier, later in pairwise(moments)} == {timedelta(hours=hours)}


def test_a_monthly_reminder_missed_twice_is_told_once_and_carries_on(pi):
    pi.schedule.add_reminder(
        When(time(9), "2026-07-31", WEEKDAYS, cycle=Cycle.of("month", [31])), "rent"
    )
    pi.boot(datetime(2026, 9, 20, tzinfo=UTC))
    assert [said for _, said in pi.run(1)] == ["You missed a reminder on August 31 at 9 AM: rent."]
    assert f"{pi.schedule.read()[0].due:%m-%d}" == "09-30"


def test_every_two_hours_rings_on_through_a_restart(pi):
    pi.schedule.add_reminder(When(time(7), "2026-07-06", WEEKDAYS, cycle=Cycle.of("2 hours")))
    heard = pi.run(4 * 3600, 600)
    pi.restart_daemon()
    heard += pi.run(2 * 3600, 600)
    assert [at for at, _ in heard] == ["Mon 07:00:00", "Mon 09:00:00", "Mon 11:00:00"]


def test_a_paused_timer_outlasts_a_reboot_and_a_jump_of_the_clock(pi):
    timer = pi.schedule.add_timer(100)
    pi.run(40, 40)
    pi.schedule.pause(timer.id)
    pi.boot(pi.clock.now() - timedelta(3), synchronised=False)
    pi.synchronise(5 * DAY)
    assert pi.run(DAY, 3600) == []
    pi.schedule.pause(timer.id, False)
    assert (pi.run(59), len(pi.run(1))) == ([], 1)


def test_an_alarm_that_is_moved_as_it_rings_is_not_used_up(pi):
    alarm = pi.schedule.add_reminder(When(time(7)))
    pi.clock.advance(3600)
    ring = pi.bell.due()
    pi.schedule.move(alarm.id, When(time(8)), "")
    pi.bell.rang(ring)
    assert [at for at, _ in pi.run(3600, 600)] == ["Mon 08:00:00"]


@pytest.mark.parametrize(
    "damage", ["every = '0 week'", "nth = 'x'", "day = ''", "paused_after_s = 1"]
)
def test_a_damaged_cycle_costs_only_its_own_row(pi, damage):
    pi.schedule.add_reminder(When(time(9), "2026-07-31", WEEKDAYS, cycle=Cycle.of("month", [31])))
    pi.schedule.pause(pi.schedule.add_timer(100, "tea").id)
    pi.close()
    with closing(sqlite3.connect(pi.path, isolation_level=None)) as file:
        file.execute(f"UPDATE entries SET {damage} WHERE id = 1")
    pi.restart_daemon()
    assert [(entry.label, entry.paused) for entry in pi.schedule.read()] == [("tea", True)]
