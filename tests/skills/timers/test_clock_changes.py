import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from robot.kit.moments import WEEKDAYS
from robot.skills.timers.entries import EntryKind
from robot.skills.timers.when import When

HOUR, DAY = 3600, 86_400
DOUBT = "I couldn't check my clock against the network, so it may be wrong."


@pytest.mark.parametrize("jump_s", [400 * DAY, HOUR, -HOUR, -400 * DAY])
def test_a_jump_neither_fires_nor_delays_a_timer(make_pi, jump_s):
    pi = make_pi(synchronised=False)
    pi.schedule.add_timer(60)
    assert pi.run(20) == []
    pi.synchronise(jump_s)
    assert pi.run(39) == []
    assert [sentence for _, sentence in pi.run(1)] == ["Your 1 minute timer is done."]


def test_a_timer_set_by_a_wrong_clock_survives_the_correction_and_a_reboot(make_pi):
    pi = make_pi(synchronised=False)
    pi.schedule.add_timer(600)
    pi.synchronise(3 * DAY)
    pi.run(1)
    pi.boot(pi.clock.now() + timedelta(minutes=1))
    assert pi.run(600) == [("Thu 06:10:00", "Your 10 minute timer is done.")]


def test_a_boot_with_a_slow_clock_keeps_a_timer_right_once_it_synchronises(pi):
    pi.schedule.add_timer(600)
    pi.boot(pi.clock.now() - timedelta(minutes=50), synchronised=False)
    assert pi.run(30) == []
    pi.synchronise(52 * 60)
    assert pi.run(600) == [("Mon 06:10:00", "Your 10 minute timer is done.")]


def test_a_boot_with_a_fast_clock_fires_nothing_before_it_synchronises(pi):
    pi.schedule.add_timer(600)
    pi.schedule.add_reminder(When(time(7)))
    pi.boot(pi.clock.now() + timedelta(days=2), synchronised=False)
    assert pi.run(60) == []
    pi.synchronise(-2 * DAY)
    assert [at for at, _ in pi.run(2 * HOUR, 60)] == ["Mon 06:10:00", "Mon 07:00:00"]


def test_tomorrow_means_the_real_tomorrow_once_the_clock_is_right(make_pi):
    pi = make_pi(synchronised=False)
    pi.schedule.add_reminder(When(time(7), "tomorrow"))
    pi.run(5)
    pi.synchronise(3 * DAY - 5)
    assert pi.run(2 * DAY, HOUR) == [("Fri 07:00:00", "It's 7 AM. This is your alarm.")]


def test_an_alarm_that_the_clock_jumps_over_is_missed_and_not_rung(pi):
    pi.schedule.add_reminder(When(time(7)))
    pi.run(1)
    pi.clock.jump(HOUR + 120)
    assert not pi.bell.due().insistent
    assert [sentence for _, sentence in pi.run(5)] == ["You missed your alarm today at 7 AM."]


def test_a_step_back_does_not_ring_a_repeat_twice(pi):
    pi.schedule.add_reminder(When(time(7), repeat=WEEKDAYS))
    assert len(pi.run(HOUR, 60)) == 1
    pi.clock.jump(-600)
    assert [at for at, _ in pi.run(DAY + HOUR, 600)] == ["Tue 07:00:00"]


def test_a_repeat_that_rang_by_a_clock_years_ahead_is_not_lost(pi):
    pi.schedule.add_reminder(When(time(7), repeat=WEEKDAYS))
    pi.clock.jump(700 * DAY)
    pi.run(1)
    pi.clock.jump(-700 * DAY - 1)
    assert [at for at, _ in pi.run(2 * HOUR, 60)] == ["Mon 07:00:00"]


@pytest.mark.parametrize("ahead_s", [HOUR + 300, 2 * HOUR, 23 * HOUR, DAY + HOUR - 1, 400 * DAY])
@pytest.mark.parametrize("repeat", [(), WEEKDAYS])
def test_a_clock_that_is_briefly_ahead_uses_nothing_up(pi, ahead_s, repeat):
    pi.schedule.add_reminder(When(time(7), repeat=repeat), "pills")
    pi.clock.jump(ahead_s)
    assert pi.run(2)
    pi.restart_daemon()
    pi.clock.jump(-ahead_s - 2)
    assert pi.run(3 * HOUR, 600) == [("Mon 07:00:00", "Here's your reminder: pills.")]


def test_a_boot_with_the_clock_ahead_deletes_no_reminder_that_counts_down(pi):
    pi.schedule.add_timer(2 * HOUR, "pills", EntryKind.REMINDER)
    pi.boot(pi.clock.now() + timedelta(days=400))
    assert pi.run(2)
    pi.clock.jump(-400 * DAY - 2)
    assert pi.run(3 * HOUR, 600) == [("Mon 08:00:00", "Here's your reminder: pills.")]


def test_a_boot_with_a_slow_clock_brings_no_finished_reminder_back(pi):
    pi.schedule.add_reminder(When(time(7)), "pills")
    assert len(pi.run(HOUR, 600)) == 1
    pi.boot(pi.clock.now() - timedelta(minutes=50), synchronised=False)
    assert pi.run(300, 60) == []
    pi.synchronise(HOUR)
    assert pi.run(HOUR, 600) == []


def test_a_finished_reminder_goes_after_a_week(pi):
    pi.schedule.add_reminder(When(time(7)), "pills")
    pi.run(HOUR, 600)
    pi.run(8 * DAY, DAY)
    with closing(sqlite3.connect(pi.path)) as connection:
        assert connection.execute("SELECT label FROM entries").fetchall() == []


def test_a_skipped_day_is_silent_and_outlasts_a_reboot(pi):
    alarm = pi.schedule.add_reminder(When(time(7), repeat=WEEKDAYS))
    pi.schedule.take([alarm.id], date(2026, 7, 7))
    pi.boot(pi.clock.now())
    assert [at for at, _ in pi.run(3 * DAY, HOUR)] == ["Mon 07:00:00", "Wed 07:00:00"]


def test_offline_it_rings_by_its_own_clock_and_says_once_that_it_may_be_wrong(make_pi):
    pi = make_pi(synchronised=False)
    pi.schedule.add_timer(HOUR / 2)
    pi.schedule.add_reminder(When(time(7), repeat=WEEKDAYS))
    heard = pi.run(2 * DAY, HOUR / 2)
    assert [at for at, _ in heard] == ["Mon 06:30:00", "Mon 07:00:00", "Tue 07:00:00"]
    assert [sentence.endswith(DOUBT) for _, sentence in heard] == [False, True, False]


def test_offline_an_alarm_waits_at_most_two_minutes_for_the_clock(pi):
    pi.schedule.add_reminder(When(time(7)))
    pi.boot(pi.clock.now() + timedelta(minutes=59), synchronised=False)
    assert pi.run(300) == [("Mon 07:01:00", f"It's 7 AM. This is your alarm. {DOUBT}")]


@pytest.mark.parametrize(
    ("saturday", "at", "rings"),
    [
        ((3, 7), time(7), ["Sat 07:00:00", "Sun 07:00:00", "Mon 07:00:00"]),
        ((10, 31), time(7), ["Sat 07:00:00", "Sun 07:00:00", "Mon 07:00:00"]),
        ((3, 7), time(2, 30), ["Sat 02:30:00", "Sun 03:30:00", "Mon 02:30:00"]),  # skipped
        ((10, 31), time(1, 30), ["Sat 01:30:00", "Sun 01:30:00", "Mon 01:30:00"]),  # comes twice
    ],
)
def test_a_repeat_keeps_its_local_time_over_daylight_saving(make_pi, saturday, at, rings):
    zone = "America/New_York"
    pi = make_pi(datetime(2026, *saturday, tzinfo=ZoneInfo(zone)), zone)
    pi.schedule.add_reminder(When(at, repeat=WEEKDAYS))
    assert [at for at, _ in pi.run(3 * DAY - HOUR, 1800)] == rings


def test_a_timer_keeps_its_length_over_daylight_saving(make_pi):
    pi = make_pi(datetime(2026, 3, 8, 6, tzinfo=UTC), "America/New_York")  # at one, local
    pi.schedule.add_timer(2 * HOUR)
    assert [at for at, _ in pi.run(3 * HOUR, 1800)] == ["Sun 04:00:00"]


STEPS = st.one_of(
    st.tuples(st.just("add"), st.integers(1, 900)),
    st.tuples(st.just("wait"), st.integers(1, 500)),
    st.tuples(st.just("jump"), st.integers(-DAY, DAY)),
    st.tuples(st.sampled_from(["restart", "reboot"]), st.integers(0, 300)),
)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(STEPS, max_size=15))
def test_whatever_happens_each_timer_is_told_once_and_never_early(make_pi, steps):
    pi = make_pi()
    elapsed_s, due_s, told = 0, {}, []

    def wait(seconds):
        nonlocal elapsed_s
        elapsed_s += seconds
        pi.clock.advance(seconds)
        while ring := pi.bell.due():
            pi.bell.rang(ring)
            told.extend(entry.id for entry in ring.entries)
        # The calendar is stored to within two seconds.
        assert {id for id, due in due_s.items() if due + 2 < elapsed_s} <= set(told)
        assert all(due_s[id] - 2 <= elapsed_s for id in told)

    for step, amount in steps:
        if step == "add":
            due_s[pi.schedule.add_timer(amount).id] = elapsed_s + amount
        elif step == "jump":
            pi.clock.jump(amount)
        elif step != "wait":
            elapsed_s += amount
            pi.clock.advance(amount)
            pi.boot(pi.clock.now()) if step == "reboot" else pi.restart_daemon()
        wait(amount if step == "wait" else 0)
    wait(1000)
    assert sorted(told) == sorted(due_s)
    pi.close()
