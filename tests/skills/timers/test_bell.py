from datetime import time, timedelta

from robot.core.notices import Ending
from robot.kit.moments import WEEKDAYS
from robot.skills.timers.bell import MISSED_AFTER_S
from robot.skills.timers.when import When

HOUR, DAY = 3600, 86_400
ALARM = "It's 7 AM. This is your alarm."


def test_several_timers_each_ring_once_on_time(pi):
    pi.schedule.add_timer(90, "tea")
    pi.schedule.add_timer(60)
    assert pi.run(300) == [
        ("Mon 06:01:00", "Your 1 minute timer is done."),
        ("Mon 06:01:30", "Time's up: tea."),
    ]
    assert pi.schedule.read() == []


def test_two_that_end_together_share_a_ring_and_a_crowd_takes_turns(pi):
    for label in "abcdefg":
        pi.schedule.add_timer(5, label)
    assert [sentence.count("Time's up") for _, sentence in pi.run(10)] == [5, 2]


def test_a_weekday_alarm_rests_at_the_weekend(pi):
    pi.schedule.add_reminder(When(time(7), repeat=WEEKDAYS[:5]))
    days = ["Mon", "Tue", "Wed", "Thu", "Fri", "Mon"]
    assert pi.run(8 * DAY, HOUR) == [(f"{day} 07:00:00", ALARM) for day in days]


def test_a_timer_from_another_process_rings(pi):
    pi.run(1)
    pi.another_process().add_timer(5, "tea")
    assert pi.run(10) == [("Mon 06:00:06", "Time's up: tea.")]


def test_a_timer_that_another_process_cancelled_does_not(pi):
    timer = pi.schedule.add_timer(5)
    pi.run(1)
    assert pi.another_process().cancel(timer.id)
    assert pi.run(10) == []


def test_a_timer_keeps_counting_through_a_restart_and_a_reboot(pi):
    pi.schedule.add_timer(600)
    pi.run(100)
    pi.restart_daemon()
    pi.run(100)
    pi.boot(pi.clock.now() + timedelta(seconds=100))
    assert pi.run(600) == [("Mon 06:10:00", "Your 10 minute timer is done.")]


def test_what_fell_due_while_it_was_off_is_said_to_be_missed_once(pi):
    pi.schedule.add_timer(60, "tea")
    pi.schedule.add_reminder(When(time(6, 2)), "call Bob")
    pi.boot(pi.clock.now() + timedelta(minutes=3))
    assert not pi.bell.due().insistent
    ((_, sentence),) = pi.run(5)
    assert sentence == (
        "You missed a timer that ended today at 6:01 AM: tea."
        " You missed a reminder today at 6:02 AM: call Bob."
    )
    pi.restart_daemon()
    assert pi.run(5) == []


def test_weeks_of_a_repeat_are_missed_once_and_it_carries_on(pi):
    pi.schedule.add_reminder(When(time(7), repeat=WEEKDAYS))
    pi.boot(pi.clock.now() + timedelta(days=21))
    assert pi.run(2 * HOUR, 60) == [
        ("Mon 06:01:00", "You missed your alarm yesterday at 7 AM."),
        ("Mon 07:00:00", ALARM),
    ]


def test_a_missed_repeat_that_is_still_untold_does_not_swallow_the_next_ring(pi):
    """In quiet hours, news of a missed alarm waits until the morning."""
    pi.schedule.add_reminder(When(time(7), repeat=WEEKDAYS))
    pi.boot(pi.clock.now() + timedelta(days=1))
    missed = pi.bell.due()
    pi.clock.advance(HOUR)
    assert (missed.insistent, pi.bell.due().insistent) == (False, True)
    pi.bell.rang(missed)
    assert [sentence for _, sentence in pi.run(5)] == [ALARM]


def test_a_ring_that_was_not_heard_comes_again_and_at_last_as_missed(pi):
    pi.schedule.add_timer(5, "tea")
    pi.clock.advance(5)
    first = pi.bell.due()
    pi.clock.advance(MISSED_AFTER_S - 1)
    assert pi.bell.due() == first
    assert first.insistent
    assert [sentence[:10] for _, sentence in pi.run(10, 2)] == ["You missed"]


def test_a_crash_while_it_rings_loses_nothing(pi):
    pi.schedule.add_timer(5, "tea")
    pi.clock.advance(6)
    assert pi.bell.due()
    pi.restart_daemon()
    assert "tea" in pi.run(1)[0][1]


def test_a_snoozed_repeat_rings_again_and_keeps_its_time(pi):
    pi.schedule.add_reminder(When(time(7), repeat=WEEKDAYS), "run")
    pi.run(HOUR, 60)
    assert pi.another_process().snooze(300)
    assert [at for at, _ in pi.run(DAY, 300)] == ["Mon 07:05:00", "Tue 07:00:00"]


def test_only_a_recent_ring_can_be_snoozed_and_only_once(pi):
    assert not pi.schedule.snooze(60)
    pi.schedule.add_timer(1)
    pi.run(1)
    assert pi.schedule.snooze(60)
    assert not pi.schedule.snooze(60)
    pi.run(HOUR, 60)
    assert not pi.schedule.snooze(60)


def test_a_timer_that_is_given_more_time_while_it_rings_stays(pi):
    timer = pi.schedule.add_timer(60)
    pi.clock.advance(60)
    ring = pi.bell.due()
    pi.another_process().extend(timer.id, 30)
    pi.bell.rang(ring)
    assert pi.run(60) == [("Mon 06:01:30", "Your 1 minute timer is done.")]


def test_another_process_can_snooze_or_cancel_what_is_ringing(pi):
    pi.schedule.add_timer(5, "tea")
    pi.clock.advance(5)
    pi.bell.began(pi.bell.due())
    (snoozed,) = pi.another_process().snooze(60)
    assert pi.bell.due() is None
    assert not pi.schedule.snooze(60)
    pi.clock.advance(60)
    pi.bell.began(pi.bell.due())
    assert pi.another_process().cancel(snoozed.id)
    assert pi.run(5) == []


def test_a_ring_that_nobody_heard_is_snoozed_and_not_doubled(pi):
    pi.schedule.add_timer(5, "tea")
    pi.clock.advance(5)
    pi.bell.began(ring := pi.bell.due())
    pi.bell.ended(ring, Ending.UNHEARD)
    assert pi.schedule.snooze(60)
    assert pi.run(120, 10) == [("Mon 06:01:05", "Time's up: tea.")]
