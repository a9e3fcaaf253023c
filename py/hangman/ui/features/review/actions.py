"""Asking the solver about each turn."""

from hangman.engine.board import Board
from hangman.engine.pool import Pool
from hangman.model.advice import from_pool, one_word
from hangman.model.snapshot import Snapshot
from hangman.ui.addresses import PLAY
from hangman.ui.context import Context
from hangman.ui.feature import Feature
from hangman.ui.features.review.view import Position, ReviewState, review_view
from hangman.ui.navigation import Navigation
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Review(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._state: ReviewState | None = None
        self._work = Latest()

    async def on_screen(self, screen: str) -> None:
        self._work.cancel()
        self._state = None
        if screen != "review":
            return
        snapshot = self.navigation.snapshot
        finished = (game for game in self.context.games.newest_first() if game.board.is_over)
        if snapshot and snapshot.can_be_reviewed:
            self.context.tasks.spawn(self._review(snapshot), self._work)
        elif snapshot is None and (game := next(finished, None)):
            await self.navigation.play(game)
            await self.navigation.go("review")
        else:
            await self.navigation.go(PLAY)

    async def _pool_and_board(self, board: Board) -> tuple[Pool, Board]:
        if self.navigation.solo and (pool := await self.navigation.solo.public_pool()):
            return pool, board
        pool = await self.context.word_files.dictionary_words(len(board.shape))
        return pool, one_word(board, range(len(board.shape)), is_whole=True)

    async def _review(self, snapshot: Snapshot) -> None:
        (pool, board), host = await self._pool_and_board(snapshot.board), snapshot.host
        positions = [
            Position(then, pool.survivors(then).bit_count(), from_pool(then, pool, host).hint)
            for then in map(board.before, range(len(board.clues) + 1))
        ]
        par = self.context.word_files.par(snapshot.word_file, host)
        # From the end, where answers come quickest.
        for turn in reversed(range(len(board.clues))):
            self._state = ReviewState(host, snapshot.board.clues, tuple(positions), is_done=False)
            self.context.redraw()
            best = par if turn == 0 else None
            best = best or await self.context.solver.best_play(pool, positions[turn].board, host)
            positions[turn] = positions[turn]._replace(best=best)
        self._state = ReviewState(host, snapshot.board.clues, tuple(positions), is_done=True)

    def view(self, scene: Scene) -> View:
        return review_view(self._state) if self._state else {}


create = Review
