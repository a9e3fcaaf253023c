"""The word of the day, the streak and the calendar."""

import time
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from fakes import Profile, Tab, starting
from hangman.model import days
from hangman.shipped_pools import pool_files

TODAY = days.today_at(1_800_000_000)


def play_today(tab):
    return tab.home().press(starting("Today’s word"))


def streak(tab):
    return int(tab.home().value("streak"))


@pytest.fixture
def zone(monkeypatch):
    def enter(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()
        return ZoneInfo(name)

    yield enter
    monkeypatch.undo()
    time.tzset()


def test_no_word_comes_again_within_a_year_in_any_language():
    pools = {name: text.split() for name, text in pool_files().items() if "family" in name}
    pools = {name: words for name, words in pools.items() if name.endswith("-any")}
    assert len(pools) > 5
    for name, words in pools.items():
        year = {days.word_of(TODAY + timedelta(n), words) for n in range(366)}
        assert len(year) == 366, name


def test_a_past_days_word_never_changes():
    assert Tab("?daily=2026-12-31").word == "health"


def test_everyone_has_the_same_word_under_a_different_hash():
    one, other = (play_today(Tab("", Profile(seed=seed))) for seed in (1, 2))
    assert one.word == other.word != Tab(f"?daily={TODAY - days.ONE_DAY}").word
    assert one.game.commitment != other.game.commitment


def test_a_day_is_played_once_even_in_a_second_tab_or_after_many_other_games():
    tab = play_today(Tab()).type("e")
    assert play_today(tab.second_tab()).game == tab.game
    commitment = tab.lose().game.commitment
    for _ in range(12):
        tab.go("Classic").win()
    assert (play_today(tab).state, tab.game.commitment) == ("lost", commitment)
    assert sum(score[2] for score in tab.statistics().values()) == 1


def test_the_streak_counts_days_played_on_time():
    tab = play_today(Tab()).win()
    assert "1 day in a row" in tab.text("reward")
    tab.profile.days_later = 1
    assert streak(tab.open()) == 1
    assert streak(play_today(tab).lose()) == 2
    tab.profile.days_later = 3
    assert streak(tab.open()) == 0
    assert streak(tab.open(f"?daily={TODAY + timedelta(2)}").win()) == 0


def test_a_word_begun_before_midnight_counts_for_its_day():
    tab = play_today(Tab()).type("e")
    tab.profile.days_later = 1
    assert streak(tab.win()) == 1
    assert play_today(tab).state == "playing"


def test_the_streak_travels_in_a_backup():
    backup = play_today(Tab()).win().export_backup()
    tab = Tab().import_backup(backup)
    assert (streak(tab), play_today(tab).state) == (1, "won")


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("Europe/London", date(2027, 3, 26)),
        ("Europe/London", date(2027, 10, 29)),
        ("America/Santiago", date(2027, 9, 3)),
        ("Pacific/Kiritimati", date(2026, 12, 30)),
        ("Pacific/Pago_Pago", date(2028, 2, 27)),
    ],
)
def test_the_day_turns_at_local_midnight_whatever_the_clocks_do(zone, name, first):
    place = zone(name)
    for day in (first + timedelta(n) for n in range(5)):
        midnight = datetime(day.year, day.month, day.day, tzinfo=place).timestamp()
        assert (days.today_at(midnight - 1), days.today_at(midnight)) == (day - days.ONE_DAY, day)


def test_the_calendar_opens_past_days_and_no_future_one():
    tab = Tab().home().press("Calendar").press("Previous month").press(starting("25 December"))
    assert tab.press("Play the word").win().url == "?daily=2026-12-25"
    assert "25 December 2026, solved" in tab.open("?page=today").press("Previous month").buttons()
    later = Tab(f"?daily={TODAY + timedelta(2)}")
    assert "isn’t open" in later.notice and later.url == f"?daily={TODAY}"


def test_a_shared_result_names_the_day_and_spoils_nothing():
    tab = play_today(Tab()).type("e").win().press("Share")
    assert tab.word not in tab.clipboard.lower()
    assert Tab(tab.clipboard.split()[-1], Profile(seed=5)).word == tab.word
