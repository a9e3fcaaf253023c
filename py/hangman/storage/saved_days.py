"""Which days have been played."""

from datetime import date

from hangman.model.days import DayWord, Month, streak_at
from hangman.model.sources import DayWords
from hangman.storage.document import Place
from hangman.storage.documents import DAYS
from hangman.storage.store import Store, merging


def _place(day: date) -> Place[Month]:
    return DAYS.at(str(day)[:7])


def _key(source: DayWords) -> str:
    return f"{source.day.day} {source.words}"


def month_of(store: Store, day: date) -> Month:
    return store.get(_place(day)) or Month({})


def streak(store: Store, today: date) -> int:
    return streak_at(today, lambda day: month_of(store, day))


def day_word(store: Store, source: DayWords) -> DayWord | None:
    return month_of(store, source.day).words.get(_key(source))


def note_word(store: Store, source: DayWords, word: DayWord) -> None:
    """A day has one game. Whichever tab dealt it first has it."""

    def change(month: Month | None) -> Month:
        month = month or Month({})
        old = month.words.get(_key(source), word)
        if old.played.game_id != word.played.game_id and old.played.log != ".":
            return month
        return month._replace(words=month.words | {_key(source): word})

    store.change(_place(source.day), change)


def keep_streak(store: Store, day: date) -> None:
    store.change(_place(day), merging(DAYS, Month({}, (day.day,))))
