"""Choosing a puzzle, and keeping its stars."""

from collections.abc import Awaitable, Mapping
from typing import Any

from hangman.model import puzzles
from hangman.model.days import puzzle_of
from hangman.model.modes import PUZZLE
from hangman.model.settings import Settings
from hangman.model.snapshot import Snapshot
from hangman.model.sources import PuzzleWords
from hangman.storage.document import Place
from hangman.storage.documents import STARS
from hangman.storage.saved_counts import note_stars, read_stars
from hangman.storage.saved_days import keep_streak
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.puzzles.stage import stage_view
from hangman.ui.features.puzzles.view import Archive, archive_view
from hangman.ui.local_game.dealing import fetch_puzzle
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


def _number(game: Snapshot | None) -> int:
    return game.source.number if game and isinstance(game.source, PuzzleWords) else 0


class Puzzles(Feature):
    _archive = Archive({})
    _best_line = ""

    def actions(self) -> Mapping[str, Action]:
        return {
            "open": self._open,
            "play": lambda event: self._play(int(event.value)),
            "next": self._next,
            "again": self._again,
            "page": self._turn_page,
            "best-line": self._show_best_line,
        }

    def _read(self) -> Archive:
        total = self.context.word_files.current(puzzles.WORDS).lines
        today = puzzle_of(self.context.today, total)
        self._archive = Archive(read_stars(self.context.store), total, today, self._archive.page)
        return self._archive

    def _play(self, number: int) -> Awaitable[None]:
        return self.navigation.resume_or_deal(Settings(PUZZLE, PuzzleWords(number)))

    async def _again(self, _: Event) -> None:
        if (game := self.current.snapshot) and game.settings:
            await self.navigation.resume_or_deal(game.settings)

    def on_new_day(self) -> None:
        self._read()

    def _open(self, _: Event) -> Awaitable[None]:
        """A newcomer starts on the first at once."""
        is_newcomer = not (self._read().stars or _number(self.current.snapshot))
        return self._play(1) if is_newcomer else self.navigation.go("puzzles")

    def _next(self, _: Event) -> Awaitable[None]:
        """The next that is unsolved. Tomorrow's is not spent on the way from today's."""
        archive, number = self._read(), _number(self.current.snapshot)
        return self._play(archive.next_unsolved(0 if number == archive.today else number))

    def _turn_page(self, event: Event) -> None:
        self._archive = self._archive._replace(page=int(event.value))

    async def _show_best_line(self, _: Event) -> None:
        if (game := self.current.snapshot) and game.is_finished and _number(game):
            line = (await fetch_puzzle(self.context, _number(game))).line
            self._best_line = line if self.current.snapshot is game else ""

    async def on_screen(self, screen: str) -> None:
        if screen == "puzzles":
            self._read()

    def on_storage(self, place: Place[Any]) -> None:
        if place.document is STARS:
            self._read()

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if not (before and after and before.game_id == after.game_id):
            self._best_line = ""
        elif _number(after) and after.is_finished and not before.is_finished:
            note_stars(self.context.store, _number(after), puzzles.stars_of(after.board))
            if (
                isinstance(after.source, PuzzleWords)
                and (day := after.source.day)
                and day >= self.context.today
            ):
                keep_streak(self.context.store, day)

    def view(self, scene: Scene) -> View:
        if scene.screen == "puzzles":
            return archive_view(self._archive)
        if scene.screen == PLAY and scene.snapshot and _number(scene.snapshot):
            return stage_view(scene.snapshot, self._best_line)
        return {}


create = Puzzles
