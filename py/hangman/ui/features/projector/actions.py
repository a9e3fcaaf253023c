"""The teacher's controls on the projector."""

from collections.abc import Awaitable, Mapping

from hangman.model.game import new_id
from hangman.model.settings import PROJECTOR_MODE
from hangman.model.snapshot import Snapshot
from hangman.storage.saved_games import GAME
from hangman.text import tr
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.projector.run import (
    RUN,
    Run,
    forget_runs_without_a_game,
    read_run,
    write_run,
)
from hangman.ui.features.projector.view import Bar, projector_view
from hangman.ui.lessons import lesson_from
from hangman.ui.ports import Event
from hangman.ui.views.markup import View, marked
from hangman.ui.views.scene import Scene


def _has_ended(run: Run, game: Snapshot) -> bool:
    return run.is_at_last_word and game.is_finished


class Projector(Feature):
    _run: Run | None = None
    # A new run has as many teams as the last.
    _teams = 0

    def actions(self) -> Mapping[str, Action]:
        return {
            "start": self._start,
            "next": self._next,
            "undo": self._undo,
            "show": self._show_word,
            "teams": self._choose_teams,
            "full-screen": lambda _: self.context.platform.switch_full_screen(),
            "exit": self._ask_to_exit,
        }

    @property
    def _game_id(self) -> str:
        game = self.navigation.snapshot
        return game.game_id if game and game.mode == PROJECTOR_MODE else ""

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        self.on_storage(RUN + self._game_id)

    def on_storage(self, key: str) -> None:
        if key == RUN + self._game_id:
            self._run = read_run(self.context.local, self._game_id) if self._game_id else None

    def _drop_word(self) -> None:
        """A word that was skipped or left is nobody's unfinished game."""
        if self._game_id:
            self.context.local.put(GAME + self._game_id, None)
        forget_runs_without_a_game(self.context.local)

    def _play(self, run: Run, log: str = ".") -> Awaitable[None]:
        entropy = self.context.platform.entropy
        write_run(self.context.local, (game := run.game(entropy, log)).id, run, entropy)
        return self.navigation.play(game)

    async def _start(self, event: Event) -> None:
        if self.navigation.is_free():
            lesson = await lesson_from(self.context, event.value)
            forget_runs_without_a_game(self.context.local)
            await self._play(Run(lesson, new_id(self.context.platform.entropy), self._teams))

    def _next(self, event: Event) -> Awaitable[None]:
        run, game = self._run, self.navigation.snapshot
        if not (run and game) or _has_ended(run, game):
            return self._exit()
        if run.is_at_last_word:
            return self._show_word(event)  # the last word ends in the scores
        self._drop_word()
        return self._play(run.after(game.board))

    async def _undo(self, _: Event) -> None:
        """With nothing to take back in this word, it goes back to the one before."""
        run, game = self._run, self.navigation.snapshot
        if run and run.played and game and not (game.board.clues or game.is_finished):
            self._drop_word()
            await self._play(run._replace(played=run.played[:-1]), run.played[-1].log)
        elif self.navigation.solo:
            self.navigation.solo.take_back()

    async def _show_word(self, _: Event) -> None:
        if self.navigation.solo:
            self.navigation.solo.give_up()

    def _choose_teams(self, event: Event) -> None:
        if run := self._run:
            self._teams = int(event.value)
            self._run = run._replace(teams=self._teams)
            write_run(self.context.local, self._game_id, self._run, self.context.platform.entropy)

    async def _ask_to_exit(self, _: Event) -> None:
        run, game = self._run, self.navigation.snapshot
        if run and game and (run.played or game.board.clues) and not _has_ended(run, game):
            question = tr("Stop here? Your place and any scores will be lost.")
            self.context.notices.ask(question, tr("Stop now"), self._exit)
            self.context.focus("notice-offer")
        else:
            await self._exit()

    async def _exit(self) -> None:
        self._drop_word()
        self.context.platform.switch_full_screen(False)
        await self.navigation.deal(self.context.choices.settings)
        await self.navigation.go("boards")

    def view(self, scene: Scene) -> View:
        game, run = scene.snapshot, self._run
        if not (scene.screen == PLAY and game and game.mode == PROJECTOR_MODE):
            return {"projector-bar": marked(hidden=True)}
        bar = Bar(run.totals(game.board), len(run.played), run.is_at_last_word) if run else Bar()
        return projector_view(game, bar)


create = Projector
