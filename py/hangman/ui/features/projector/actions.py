"""The teacher's controls on the projector."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any

from hangman.model import modes
from hangman.model.game import new_id
from hangman.model.snapshot import Snapshot
from hangman.model.sources import LessonWords
from hangman.runs.run import Run
from hangman.storage.document import Place
from hangman.storage.documents import GAME, PROJECTOR
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.projector.view import bar_of, projector_view
from hangman.ui.lessons import go_on, lesson_from, practise
from hangman.ui.ports import Event
from hangman.ui.views.markup import View, marked
from hangman.ui.views.scene import Scene

# A second press of Skip this soon is the rest of a double tap.
_DOUBLE_TAP_SECONDS = 0.6


class Projector(Feature):
    _run: Run | None = None
    # A new run has as many teams as the last.
    _teams = 0
    _skipped_at = 0.0

    def actions(self) -> Mapping[str, Action]:
        return {
            "start": self._start,
            "resume": lambda event: self._go_on(PROJECTOR.at(event.value)),
            "next": self._next,
            "skip": self._skip,
            "undo": self._undo,
            "show": self._show_word,
            "teams": self._choose_teams,
            "practise": self._practise,
            "full-screen": lambda _: self.context.platform.switch_full_screen(),
            "exit": lambda _: self._exit(),
        }

    @property
    def _place(self) -> Place[Run]:
        game = self.current.snapshot
        source = game.source if game and game.mode is modes.PROJECTOR else None
        return PROJECTOR.at(source.id if isinstance(source, LessonWords) else "")

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        self.on_storage(self._place)

    def on_storage(self, place: Place[Any]) -> None:
        if place == self._place:
            self._run = self.context.store.get(place) if place.id else None

    def _change(self, change: Callable[[Run], Run]) -> None:
        self.context.store.change(self._place, lambda run: run and change(run))
        self.on_storage(self._place)

    async def _go_on(self, place: Place[Run]) -> None:
        await go_on(self.context, self.navigation, modes.PROJECTOR, place)

    async def _start(self, event: Event) -> None:
        if self.current.is_free():
            lesson, id = (
                await lesson_from(self.context, event.value),
                new_id(self.context.platform.entropy),
            )
            self.context.store.put(PROJECTOR.at(id), Run(lesson, id=id, teams=self._teams))
            await self._go_on(PROJECTOR.at(id))

    def _leave_word(self, game: Snapshot) -> None:
        """Its run has all that there is to keep of it."""
        self.context.store.put(GAME.at(game.game_id), None)

    def _next(self, event: Event) -> Awaitable[None]:
        run, game = self._run, self.current.snapshot
        if not (run and not run.is_over and game and (key := run.key_of(game.game_id))):
            return self._exit()
        if not game.is_finished:
            if len(run.remaining) == 1:
                return self._show_word(event)  # the last word ends in the scores
            self._change(lambda it: it.noting(key, game.board, "passed"))
        self._leave_word(game)
        return self._go_on(self._place)

    def _skip(self, event: Event) -> Awaitable[None] | None:
        now, game = self.context.platform.now(), self.current.snapshot
        if 0 <= now - self._skipped_at < _DOUBLE_TAP_SECONDS and not (game and game.board.clues):
            return None
        self._skipped_at = now
        return self._next(event)

    async def _undo(self, _: Event) -> None:
        """With nothing to take back in this word, it goes back to the one before."""
        run, game = self._run, self.current.snapshot
        turn = run.turn_of(run.key_of(game.game_id) or "") if run and game else 0
        if run and turn and game and not (game.board.clues or game.is_finished):
            key = list(run.played)[turn - 1]
            self._change(lambda it: it.with_turn(key, it.of(key)._replace(result="waiting")))
            self._leave_word(game)
            await self._go_on(self._place)
        elif self.current.solo:
            self.current.solo.take_back()

    async def _show_word(self, _: Event) -> None:
        if self.current.solo:
            self.current.solo.give_up()

    def _choose_teams(self, event: Event) -> None:
        def change(run: Run) -> Run:
            run = replace(run, teams=int(event.value))
            key = game and run.key_of(game.game_id)
            return run.noting(key, game.board, run.of(key).result) if game and key else run

        self._teams, game = int(event.value), self.current.snapshot
        self._change(change)

    async def _practise(self, _: Event) -> None:
        if run := self._run:
            self.context.platform.switch_full_screen(False)
            await practise(self.context, self.navigation, run.summary.missed)

    async def _exit(self) -> None:
        """A run that has begun and not ended waits among the unfinished games."""
        run, game, place = self._run, self.current.snapshot, self._place
        self.context.platform.switch_full_screen(False)
        await self.navigation.resume_or_deal(self.context.choices.settings)
        if game:
            self._leave_word(game)
        if run and (run.is_over or not (len(run.played) > 1 or (game and game.board.clues))):
            await self.context.store.commit({place: lambda _: None})
        await self.navigation.go("boards")

    def view(self, scene: Scene) -> View:
        game = scene.snapshot
        if not (scene.screen == PLAY and game and game.mode is modes.PROJECTOR):
            return {"projector-bar": marked(hidden=True)}
        view = projector_view(game, bar_of(self._run or Run(), game.game_id))
        return view | {"full-screen": marked(hidden=not self.context.platform.has_full_screen())}


create = Projector
