"""Going back over a finished game, with the solver's view of each turn."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hangman.app.advice import from_pool, one_word
from hangman.app.hints import public_pool
from hangman.app.markup import Node, View, count, fill, h
from hangman.app.oracle import best_play
from hangman.app.par import Par, par_for
from hangman.app.ports import Action, Event
from hangman.app.table import Table
from hangman.app.view import wording
from hangman.engine.alphabet import capital
from hangman.engine.board import Board, Clue
from hangman.engine.pool import Pool

if TYPE_CHECKING:
    from hangman.app.shell import App

_COLUMNS = ("Turn", "You", "Words left", "Best letter", "Lives you had", "Lives for a sure win")


@dataclass
class Position:
    """The game before a guess. `best` stays None until the solver has had its say."""

    board: Board
    words: int
    hint: str
    best: Par | None = None

    @property
    def is_sure_win(self) -> bool:
        return self.best is not None and self.best.misses < self.board.lives

    @property
    def is_lost(self) -> bool:
        return self.board.lives <= (self.best.at_least if self.best else 0)


def _named(clue: Clue) -> str:
    return (
        f"“{wording.shortened(clue.guess.text)}”"
        if clue.guess.is_call
        else capital(clue.guess.text)
    )


def turning_point(positions: list[Position], clues: tuple[Clue, ...]) -> tuple[str, int | None]:
    """Where a sure win slipped away, in words and as a turn. The last position is the end."""
    if positions[-1].board.outcome == "won":
        return "You cornered it.", None
    sure = [turn for turn, position in enumerate(positions, start=1) if position.is_sure_win]
    if not sure:
        if positions[0].is_lost:
            return "There was no sure win, even before your first guess.", None
        return "The solver found no sure win, but couldn’t rule one out.", None
    turn, best = sure[-1], positions[sure[-1] - 1].best
    instead = f" {capital(best.letter)} would have kept it." if best and best.letter else ""
    guess = f"turn {turn}, with {_named(clues[turn - 1])}"
    if positions[turn].is_lost:
        return f"A sure win slipped away at {guess}.{instead}", turn
    return f"The last sure win that the solver could prove went at {guess}.{instead}", turn


def _chart(positions: list[Position], clues: tuple[Clue, ...]) -> Node:
    """One bar after each guess. The scale is logarithmic, or all but the first would vanish."""
    labels = ["start", *(capital(c.guess.text) if not c.guess.is_call else "call" for c in clues)]
    kinds = ["start", *("hit" if clue.is_hit else "miss" for clue in clues)]
    tallest = math.log(positions[0].words + 1)
    bars = (
        h(
            "div",
            h("small", f"{position.words:,}"),
            h("i", css_share=f"{math.log(position.words + 1) / tallest:.3f}"),
            h("b", label),
            class_=kind,
        )
        for position, label, kind in zip(positions, labels, kinds, strict=True)
    )
    spoken = ", ".join(f"{position.words:,}" for position in positions)
    return h(
        "div", *bars, class_="chart", role="img", aria_label=f"Words left: {spoken}", tabindex=0
    )


def _row(turn: int, before: Position, after: Position, clue: Clue, is_slip: bool) -> Node:
    best = before.best
    letter, needed = capital(before.hint) or "–", "…" if before.words else "–"
    if best and best.misses == best.at_least:
        letter, needed = capital(best.letter) or letter, str(best.misses + 1)
    elif best:
        letter, needed = f"{letter} (unproved)", f"{best.at_least + 1} to {best.misses + 1}"
    guess = f"{_named(clue)} {'✓' if clue.is_hit else '✗'}"
    cells = (str(turn), guess, f"{after.words:,}", letter, str(before.board.lives), needed)
    return h("tr", *(h("td", cell) for cell in cells), class_="at-fault" if is_slip else None)


class Review:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._session = app.session
        self._table: Table | None = None
        self._positions: list[Position] = []
        self._is_done = False

    def actions(self) -> Mapping[str, Action]:
        return {"review:open": self._open}

    async def _pool_and_board(self, table: Table) -> tuple[Pool, Board]:
        game, board = self._app.solo.game, table.board
        if game and game.id == table.game_id and (pool := await public_pool(self._session, game)):
            return pool, board
        pool = await self._session.library.pool("raw", len(board.shape))
        return pool, one_word(board, range(len(board.shape)), is_whole=True)

    async def _open(self, _: Event) -> None:
        if (table := self._session.table()) is None:
            return
        pool, board = await self._pool_and_board(table)
        is_dodging = table.host != "classic"
        self._table, self._is_done = table, False
        self._positions = positions = [
            Position(
                then,
                pool.survivors(then).bit_count(),
                from_pool(then, pool, dodging=is_dodging).letter,
            )
            for then in map(board.before, range(len(board.clues) + 1))
        ]
        await self._app.go("review")
        if (game := self._app.solo.game) and game.id == table.game_id:
            positions[0].best = par_for(self._session.catalogue, game.settings)
        # From the end, where answers come quickest.
        for position in reversed(positions[:-1]):
            if self._positions is not positions or self._session.screen != "review":
                return
            platform = self._session.platform
            position.best = position.best or await best_play(
                platform, pool, position.board, table.host
            )
            self._session.render()
        self._is_done = True

    def view(self) -> View:
        if self._table is None or self._session.screen != "review":
            return {}
        positions, clues = self._positions, self._table.board.clues
        summary, slip = "The solver is going over each turn…", None
        if self._is_done and self._table.host != "classic":
            summary, slip = turning_point(positions, clues)
        elif self._is_done:
            summary = f"{count(positions[0].words, 'known word')} fitted the blanks at the start."
        rows = (
            _row(turn, positions[turn - 1], positions[turn], clue, turn == slip)
            for turn, clue in enumerate(clues, start=1)
        )
        head = h("thead", h("tr", *(h("th", column, scope="col") for column in _COLUMNS)))
        return {
            "review-summary": fill(summary),
            "review": fill(_chart(positions, clues), h("table", head, h("tbody", *rows))),
        }


def create(app: "App") -> Review:
    return Review(app)
