"""The switch that says "Tell me the best letter"."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from hangman.app.advice import NO_WORD_FITS, Advice, from_dictionary, from_pool, word_spans
from hangman.app.game import Game
from hangman.app.markup import Node, View, count, fill, h, marked
from hangman.app.oracle import best_play, wake_solver
from hangman.app.par import Par, par_for
from hangman.app.ports import Action, Event
from hangman.app.session import Session
from hangman.app.settings import DICTIONARY_MODES
from hangman.app.solo import Solo
from hangman.engine.alphabet import ENGLISH, capital
from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.engine.secret import shape_of

Adviser = Callable[[Board], Advice]
# The search waits for a pause in the guessing: on a small device it would slow the page.
_PAUSE_SECONDS = 0.25


async def public_pool(session: Session, game: Game) -> Pool | None:
    """The words that anyone could know the secret to be among, where there is such a list."""
    settings, board = game.settings, game.board
    if settings.mode in DICTIONARY_MODES:
        return await session.library.pool(settings.pool, settings.length)
    entries = await session.library.pack(settings.pack) if settings.mode == "pack" else []
    words = [entry.word for entry in entries if shape_of(entry.word) == board.shape]
    words += game.own_words
    return Pool.of(words, board.alphabet) if words else None


async def _dictionary_adviser(session: Session, board: Board) -> Adviser:
    if board.alphabet != ENGLISH:
        return lambda _: NO_WORD_FITS
    library = session.library
    lengths = {len(span) for span in word_spans(board.shape)} & set(library.lengths("raw"))
    pools = {length: await library.pool("raw", length) for length in sorted(lengths)}
    return lambda now: from_dictionary(now, pools)


def _proved_line(best: Par | None) -> Node:
    if best is None or not best.letter or best.misses != best.at_least:
        return fill()
    cost = f"at most {count(best.misses, 'miss', 'misses')}" if best.misses else "no miss"
    return fill(
        "Proved best: ", h("b", capital(best.letter), data_testid="best-letter"), f", {cost}."
    )


class Hints:
    def __init__(self, session: Session, solo: Solo) -> None:
        self._session = session
        self._solo = solo
        self._is_on = False
        self._game_id = self._last_seen = ""
        self._pool: Pool | None = None
        self._adviser: Adviser | None = None
        self._board: Board | None = None
        self._advice: Advice | None = None
        self._best: Par | None = None
        self._is_solving = False

    def actions(self) -> Mapping[str, Action]:
        return {"hint": self._switch}

    def _switch(self, event: Event) -> None:
        self._is_on = bool(event.value)

    def follow(self) -> None:
        game = self._solo.game if self._session.seat is self._solo else None
        if game and game.id != self._last_seen:
            self._last_seen = game.id
            self._is_on &= game.settings.mode != "friend"  # someone else is guessing now
        if not (self._is_on and game) or game.board.is_over or game.awaits_cut:
            self._board = self._advice = self._best = None
        elif game.id != self._game_id:
            self._game_id = game.id
            self._adviser = self._pool = self._board = self._advice = self._best = None
            self._session.spawn(self._prepare(game))
        elif self._adviser and game.board != self._board:
            self._board, self._advice = game.board, self._adviser(game.board)
            self._best = (
                None if game.board.clues else par_for(self._session.catalogue, game.settings)
            )
            if self._advice.letter and not game.hinted:
                self._solo.update(hinted=True)
            if not self._is_solving:
                self._is_solving = True
                self._session.spawn(self._solve())

    async def _prepare(self, game: Game) -> None:
        try:
            pool = await public_pool(self._session, game)
            if pool:
                wake_solver(self._session)
                adviser: Adviser = partial(
                    from_pool, pool=pool, dodging=game.settings.host != "classic"
                )
            else:
                adviser = await _dictionary_adviser(self._session, game.board)
        except InputError:
            self._is_on, self._game_id = False, ""
            raise
        if game.id == self._game_id:
            self._adviser, self._pool = adviser, pool

    async def _solve(self) -> None:
        """One search at a time, always for the latest board."""
        try:
            while not self._best and self._board and self._pool and self._solo.game:
                board, pool, host = self._board, self._pool, self._solo.game.settings.host
                await asyncio.sleep(_PAUSE_SECONDS)
                if board is not self._board:
                    continue
                best = await best_play(self._session.platform, pool, board, host)
                if board is self._board:
                    self._best = best
                    return
        finally:
            self._is_solving = False

    def view(self) -> View:
        advice = self._advice or Advice("", "")
        letter = h("b", advice.letter, data_testid="hint") if advice.letter else None
        return {
            "hint-switch": marked(checked=self._is_on),
            "hint-row": marked(data_offered=self._session.seat is self._solo),
            "advice": fill(letter, advice.reason and f" {advice.reason}"),
            "proved-advice": _proved_line(self._best),
        }
