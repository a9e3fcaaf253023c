"""The teacher's controls on the projector."""

from collections.abc import Awaitable, Mapping

from hangman.model.game import new_id
from hangman.model.settings import PROJECTOR_MODE
from hangman.model.snapshot import Snapshot
from hangman.storage.saved_games import GAME
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.projector.run import Run, read_run, write_run
from hangman.ui.features.projector.view import Bar, projector_view
from hangman.ui.lessons import lesson_from
from hangman.ui.ports import Event
from hangman.ui.views.markup import View, marked
from hangman.ui.views.scene import Scene


class Projector(Feature):
    _run: Run | None = None

    def actions(self) -> Mapping[str, Action]:
        return {
            "start": self._start,
            "next": self._next,
            "undo": self._undo,
            "show": self._show_word,
            "teams": self._choose_teams,
            "full-screen": lambda _: self.context.platform.switch_full_screen(),
            "exit": self._exit,
        }

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        is_ours = after and after.settings and after.mode == PROJECTOR_MODE
        run = read_run(self.context.local) if is_ours else None
        is_its_run = run and after and after.settings and run.lesson.id == after.settings.pack
        self._run = run if is_its_run else None

    def _drop_words(self) -> None:
        """A word that was skipped or left is nobody's unfinished game."""
        for game in self.context.games.newest_first():
            if game.settings.mode == PROJECTOR_MODE:
                self.context.local.put(GAME + game.id, None)

    def _play(self, run: Run) -> Awaitable[None]:
        entropy, number = self.context.platform.entropy, run.lesson.order(run.seed)[run.place - 1]
        self._drop_words()
        write_run(self.context.local, run, entropy)
        return self.navigation.play(run.lesson.game(PROJECTOR_MODE, number, run.place, entropy))

    async def _start(self, event: Event) -> None:
        if self.navigation.is_free():
            lesson, last = (
                await lesson_from(self.context, event.value),
                read_run(self.context.local),
            )
            scores = (0,) * len(last.scores) if last else ()
            await self._play(Run(lesson, new_id(self.context.platform.entropy), scores=scores))

    def _next(self, event: Event) -> Awaitable[None]:
        run, game = self._run, self.navigation.snapshot
        if not (run and game) or (run.place == run.lesson.size and game.is_finished):
            return self._exit(event)
        if run.place == run.lesson.size:
            return self._show_word(event)  # the last word ends in the scores
        return self._play(run._replace(place=run.place + 1, scores=run.totals(game.board)))

    def _undo(self, _: Event) -> None:
        if self.navigation.solo:
            self.navigation.solo.take_back()

    async def _show_word(self, _: Event) -> None:
        if self.navigation.solo:
            self.navigation.solo.give_up()

    def _choose_teams(self, event: Event) -> None:
        if run := self._run:
            teams = int(event.value)
            self._run = run._replace(scores=(*run.scores, *[0] * teams)[:teams])
            write_run(self.context.local, self._run, self.context.platform.entropy)

    async def _exit(self, _: Event) -> None:
        self._drop_words()
        self.context.platform.switch_full_screen(False)
        await self.navigation.deal(self.context.choices.settings)
        await self.navigation.go("boards")

    def view(self, scene: Scene) -> View:
        game, run = scene.snapshot, self._run
        if not (scene.screen == PLAY and game and game.mode == PROJECTOR_MODE):
            return {"projector-bar": marked(hidden=True)}
        bar = (
            Bar(run.totals(game.board), run.place - 1, run.place == run.lesson.size)
            if run
            else Bar()
        )
        return projector_view(game, bar)


create = Projector
