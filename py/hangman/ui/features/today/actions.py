"""Playing a day's word or puzzle, keeping the streak, and turning the calendar."""

from collections.abc import Awaitable, Mapping
from datetime import date
from typing import Any

from hangman.model import days, puzzles
from hangman.model.modes import DAILY, PUZZLE
from hangman.model.settings import Settings
from hangman.model.snapshot import Snapshot
from hangman.model.sources import DayWords, PuzzleWords
from hangman.runs.logs import log_of
from hangman.storage import saved_days
from hangman.storage.document import Place
from hangman.storage.documents import DAYS, STARS
from hangman.storage.saved_counts import read_stars
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.today.view import Diary, calendar_view, home_view, stage_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Today(Feature):
    _diary: Diary | None = None

    def actions(self) -> Mapping[str, Action]:
        return {"word": self._play_word, "puzzle": self._play_puzzle, "turn": self._turn}

    def _day(self, event: Event) -> date:
        return days.read_day(event.value) if event.value else self.context.today

    def _word_of(self, day: date) -> Settings:
        return self.context.choices.in_usual_words(Settings(DAILY, DayWords(day)))

    def _puzzle_of(self, day: date) -> int:
        return days.puzzle_of(day, self.context.word_files.current(puzzles.WORDS).lines)

    def _play_word(self, event: Event) -> Awaitable[None]:
        return self.navigation.deal(self._word_of(self._day(event)))

    def _play_puzzle(self, event: Event) -> Awaitable[None]:
        day = self._day(event)
        return self.navigation.resume_or_deal(
            Settings(PUZZLE, PuzzleWords(self._puzzle_of(day), day))
        )

    def _turn(self, event: Event) -> None:
        self._read(min(max(self._day(event), days.FIRST_DAY), self.context.today))

    def _read(self, chosen: date) -> None:
        store, today = self.context.store, self.context.today
        month, stars = saved_days.month_of(store, chosen), read_stars(store)
        shown = (
            day
            for n in range(31)
            if (day := chosen.replace(day=1) + n * days.ONE_DAY).month == chosen.month
        )
        marks = {
            day: (month.result_of(day.day), stars.get(self._puzzle_of(day), 0)) for day in shown
        }
        self._diary = Diary(today, chosen, saved_days.streak(store, today), marks)

    async def on_screen(self, screen: str) -> None:
        self._read(self.context.today)

    def on_new_day(self) -> None:
        self._read(self.context.today)

    def on_storage(self, place: Place[Any]) -> None:
        if place.document in (DAYS, STARS) and self._diary:
            self._read(self._diary.chosen)

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if not (after and isinstance(source := after.source, DayWords)):
            return
        store, log = self.context.store, log_of(after.board, is_helped=after.is_helped)
        known = saved_days.day_word(store, source)
        if (
            known
            and known.played.result == "waiting"
            and (log != known.played.log or after.is_finished)
        ):
            is_on_time = known.is_on_time or source.day >= self.context.today
            played = known.played._replace(result=after.result, log=log)
            saved_days.note_word(
                store, source, known._replace(played=played, is_on_time=is_on_time)
            )
            if after.is_finished and is_on_time:
                saved_days.keep_streak(store, source.day)
        if after.is_finished:
            self._read(self.context.today)

    def view(self, scene: Scene) -> View:
        game, diary = scene.snapshot, self._diary
        if diary and scene.screen == PLAY and game and game.mode is DAILY and game.is_finished:
            return stage_view(diary)
        if diary and scene.screen in ("home", "today"):
            return home_view(diary) if scene.screen == "home" else calendar_view(diary)
        return {}


create = Today
