"""Keeping the hint up with the game. It is given only boards and public pools."""

import asyncio
from collections.abc import Mapping

from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.hint import Hint as Letter
from hangman.engine.pool import Pool
from hangman.model.advice import Advice, from_pool
from hangman.model.snapshot import Snapshot
from hangman.storage.documents import HINT
from hangman.storage.values import Pointer
from hangman.ui.context import Context
from hangman.ui.current_game import OnlineGame
from hangman.ui.feature import Action, Feature
from hangman.ui.features.hint.view import hint_view
from hangman.ui.local_game.solo import SoloGame
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

# The search waits for a pause in the guessing: on a small device it would slow the page.
_PAUSE_SECONDS = 0.15

Played = SoloGame | OnlineGame


class Hint(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._is_on = False
        # This game's public pool. Without one, the robot advises.
        self._words: Pool | None = None
        self._advice: Advice | None = None
        self._is_thinking = False
        # A letter that was shown stands, even if a solver that had failed comes back.
        self._given: dict[Board, Advice] = {}
        self._work = Latest()
        game = self.current.snapshot
        if game and context.store.get(HINT.at()) == Pointer(game.game_id):
            self._is_on = True
            self._advise(is_asked_for=False)

    def actions(self) -> Mapping[str, Action]:
        return {"switch": self._switch}

    def _switch(self, event: Event) -> None:
        self._is_on = bool(event.value)
        self._remember()
        self._advise(is_asked_for=True)

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if before is None or after is None or before.game_id != after.game_id:
            self._words, self._given = None, {}
            # With a friend's word, someone else is guessing now.
            self._is_on &= bool(after and (after.lesson or not after.mode.has_chooser))
            self._remember()
            self._advise(is_asked_for=False)
        elif (before.board, before.takes_guesses) != (after.board, after.takes_guesses):
            self._advise(is_asked_for=False)

    def _remember(self) -> None:
        """So that a reload finds the switch as it was."""
        game = self.current.snapshot
        self.context.store.put(HINT.at(), Pointer(game.game_id) if game and self._is_on else None)

    def _advise(self, *, is_asked_for: bool) -> None:
        """A hint left on from the game before counts as help only once a guess is made with it."""
        game, played = self.current.snapshot, self.current.game
        self._work.cancel()
        self._advice, self._is_thinking = None, False
        if played:
            played.is_hint_showing = False
        if not (self._is_in_use and played and game and game.takes_guesses):
            return
        self._is_thinking = True
        if self._words is None:
            self.context.tasks.spawn(self._prepare(played, game, is_asked_for), self._work)
        elif game.board in self._given:
            self._give(played, self._given[game.board], is_asked_for)
        else:
            advice = from_pool(game.board, self._words, game.host)
            if advice.hint is None or advice.is_sure_win:
                self._give(played, advice, is_asked_for)
            else:
                work = self._check(played, game, self._words, advice, is_asked_for)
                self.context.tasks.spawn(work, self._work)

    @property
    def _is_in_use(self) -> bool:
        game = self.current.snapshot
        return self._is_on and bool(game and game.allows_hint)

    def _give(self, played: Played, advice: Advice, is_asked_for: bool) -> None:
        self._advice, self._is_thinking = advice, False
        played.is_hint_showing = advice.hint is not None
        if is_asked_for and played.is_hint_showing:
            played.note_hint()

    async def _prepare(self, played: Played, game: Snapshot, is_asked_for: bool) -> None:
        """A list's own words would give its word away, so only the site's and Evil's are used."""
        context = self.context
        try:
            if isinstance(played, SoloGame) and (game.word_file or game.mode.dodges):
                self._words = await played.public_pool()
            if self._words is None:
                move = await context.solver.robots_move(context.word_files, game.board)
                advice = Advice(Letter(move.letter, move.percent, 100), "robot")
                return self._give(played, advice, is_asked_for)
        except InputError:
            self._is_on = self._is_thinking = False
            raise
        return self._advise(is_asked_for=is_asked_for)

    async def _check(
        self, played: Played, game: Snapshot, pool: Pool, advice: Advice, is_asked_for: bool
    ) -> None:
        """No letter is shown until the solver has seen that the rule's loses no sure win."""
        await asyncio.sleep(_PAUSE_SECONDS)
        par = self.context.word_files.par(game.word_file, game.host)
        letter = await self.context.solver.sure_letter(pool, game.board, game.host, par)
        self._given[game.board] = advice.keeping_a_win(letter)
        self._give(played, self._given[game.board], is_asked_for)

    def view(self, scene: Scene) -> View:
        language = scene.snapshot.board.alphabet.code if scene.snapshot else ""
        return hint_view(self._is_in_use, self._advice, self._is_thinking, language)


create = Hint
