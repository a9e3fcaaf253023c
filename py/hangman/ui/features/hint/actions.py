"""Keeping the hint up with the game. It is given only boards and public pools."""

import asyncio
from collections.abc import Mapping

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.model.advice import Advice, from_dictionary, from_pool, word_spans
from hangman.model.snapshot import Snapshot
from hangman.model.word_files import pool_file, tier_in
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
        # This game's public pool or, for a secret on no list, the dictionary by length.
        self._words: Pool | dict[int, Pool] | None = None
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
            self.context.tasks.spawn(self._prepare(played, game.board, is_asked_for), self._work)
        elif isinstance(self._words, dict):
            self._give(played, from_dictionary(game.board, self._words), is_asked_for)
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

    async def _dictionary(self, board: Board) -> dict[int, Pool]:
        files = self.context.word_files
        tier = "raw" if board.alphabet == ENGLISH else tier_in(board.alphabet.code)
        lengths = {len(span) for span in word_spans(board.shape)}.intersection(files.lengths(tier))
        return {
            length: await files.pool(files.current(pool_file(tier, length)), length, board.alphabet)
            for length in sorted(lengths)
        }

    async def _prepare(self, played: Played, board: Board, is_asked_for: bool) -> None:
        try:
            pool = await played.public_pool() if isinstance(played, SoloGame) else None
            self._words = pool or await self._dictionary(board)
        except InputError:
            self._is_on = self._is_thinking = False
            raise
        self._advise(is_asked_for=is_asked_for)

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
