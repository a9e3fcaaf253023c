"""The word and the puzzle of each day, and the streak."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated, NamedTuple

from hangman.engine.codec import via
from hangman.engine.errors import InputError
from hangman.model.puzzles import LADDER
from hangman.runs.run import Played
from hangman.text import Text, tr, tr_in

ONE_DAY = timedelta(1)
FIRST_DAY = date(2026, 1, 1)
# A prime, so that it steps through a whole pool before any word comes again.
STRIDE = 1009
_EPOCH, _FIRST_PUZZLE = date(1970, 1, 1), date(2026, 12, 26)
MONTHS = (
    *(tr_in("month", "January"), tr_in("month", "February"), tr_in("month", "March")),
    *(tr_in("month", "April"), tr_in("month", "May"), tr_in("month", "June")),
    *(tr_in("month", "July"), tr_in("month", "August"), tr_in("month", "September")),
    *(tr_in("month", "October"), tr_in("month", "November"), tr_in("month", "December")),
)


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise InputError(tr("“{value}” is not a date like 2027-03-04.", value=text[:30])) from None


Day = Annotated[date, via(str, date.isoformat, read_day)]


def today_at(now: float) -> date:
    """By the device's own calendar, however long its days are."""
    return date.fromtimestamp(now)


def is_open(day: date, today: date) -> bool:
    """Tomorrow's too, since a friend further east may have shared it."""
    return FIRST_DAY <= day <= today + ONE_DAY


def day_name(day: date) -> Text:
    return tr("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=str(day.year))


def word_of(day: date, words: list[str]) -> str:
    return words[(day - _EPOCH).days * STRIDE % len(words)]


def puzzle_of(day: date, total: int) -> int:
    return LADDER + 1 + (day - _FIRST_PUZZLE).days % (total - LADDER)


class DayWord(NamedTuple):
    """With its `nonce`, a day's game can be shown again with the same hash.

    It `is_on_time` if it was begun on its own day, even if midnight came before its end.
    """

    played: Played
    nonce: str
    is_on_time: bool = False


class Month(NamedTuple):
    """`words` go by day and language, as in `31 en`. `kept` are the days that add to the streak."""

    words: dict[str, DayWord]
    kept: tuple[int, ...] = ()

    def merged(self, other: "Month") -> "Month":
        def progress(word: DayWord) -> tuple[bool, int]:
            return word.played.result != "waiting", len(word.played.log)

        further = {
            key: max(self.words.get(key, word), word, key=progress)
            for key, word in other.words.items()
        }
        return Month(self.words | further, tuple(sorted({*self.kept, *other.kept})))

    def result_of(self, day: int) -> str:
        """The best in any language, or nothing."""
        results = {it.played.result for key, it in self.words.items() if key.split()[0] == str(day)}
        return next((it for it in ("won", "lost") if it in results), "")


def streak_at(today: date, month_of: Callable[[date], Month]) -> int:
    """It lasts through today, which there is still time to play."""

    def is_kept(day: date) -> bool:
        return day.day in month_of(day).kept

    day, streak = today if is_kept(today) else today - ONE_DAY, 0
    while is_kept(day):
        day, streak = day - ONE_DAY, streak + 1
    return streak
