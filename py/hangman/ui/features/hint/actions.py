"""Keeping the hint up with the game. It is given only boards and public pools."""

import asyncio
from collections.abc import Mapping

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.model.advice import Advice, from_dictionary, from_pool, word_spans
from hangman.model.snapshot import Snapshot
from hangman.model.word_files import Par
from hangman.ui.context import Context
from hangman.ui.feature import Action, Feature
from hangman.ui.features.hint.view import hint_view
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.solo import SoloGame
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

# The search waits for a pause in the guessing: on a small device it would slow the page.
_PAUSE_SECONDS = 0.25


class Hint(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._is_on = False
        # This game's public pool or, for a secret on no list, the dictionary by length.
        self._words: Pool | dict[int, Pool] | None = None
        self._advice: Advice | None = None
        self._best: Par | None = None
        self._work = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {"switch": self._switch}

    def _switch(self, event: Event) -> None:
        self._is_on = bool(event.value)
        self._advise(is_asked_for=True)

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if before is None or after is None or before.game_id != after.game_id:
            self._words = None
            # With a friend's word, someone else is guessing now.
            self._is_on &= bool(after and after.settings and after.settings.mode != "friend")
            self._advise(is_asked_for=False)
        elif (before.board, before.awaits_cut) != (after.board, after.awaits_cut):
            self._advise(is_asked_for=False)

    def _advise(self, *, is_asked_for: bool) -> None:
        """A hint left on from the game before counts as help only once a guess is made with it."""
        game, solo = self.navigation.snapshot, self.navigation.solo
        self._work.cancel()
        self._advice = self._best = None
        if solo:
            solo.is_hint_showing = False
        if not (self._is_on and solo and game and game.settings and game.takes_guesses):
            return
        if self._words is None:
            self.context.tasks.spawn(self._prepare(solo, game.board, is_asked_for), self._work)
            return
        if isinstance(self._words, dict):
            self._advice = from_dictionary(game.board, self._words)
        else:
            self._advice = from_pool(game.board, self._words, game.host)
            self._best = (
                None if game.board.clues else self.context.word_files.par(game.word_file, game.host)
            )
            if self._best is None:
                self.context.tasks.spawn(self._solve(game, self._words), self._work)
        solo.is_hint_showing = self._advice.hint is not None
        if is_asked_for and solo.is_hint_showing:
            solo.note_hint()

    async def _dictionary(self, board: Board) -> dict[int, Pool]:
        files = self.context.word_files
        known = files.lengths("raw") if board.alphabet == ENGLISH else []
        lengths = {len(span) for span in word_spans(board.shape)}.intersection(known)
        return {length: await files.dictionary_words(length) for length in sorted(lengths)}

    async def _prepare(self, solo: SoloGame, board: Board, is_asked_for: bool) -> None:
        try:
            self._words = await solo.public_pool() or await self._dictionary(board)
        except InputError:
            self._is_on = False
            raise
        if isinstance(self._words, Pool):
            self.context.solver.start()
        self._advise(is_asked_for=is_asked_for)

    async def _solve(self, game: Snapshot, pool: Pool) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        self._best = await self.context.solver.best_play(pool, game.board, game.host)

    def view(self, scene: Scene) -> View:
        return hint_view(self._is_on, self._advice, self._best)


create = Hint
