"""Finding the words behind a finished game, and asking the solver about each turn."""

from hangman.engine.board import Board
from hangman.engine.pool import Pool
from hangman.engine.secret import tidy
from hangman.model.game import Game
from hangman.model.screening import Showable, showable_dictionary
from hangman.model.snapshot import Snapshot
from hangman.model.sources import PackWords
from hangman.model.word_files import pack_entries
from hangman.ui.addresses import PLAY
from hangman.ui.context import Context
from hangman.ui.feature import Feature
from hangman.ui.features.review.solver_view import Analysis, Turn, solver_view
from hangman.ui.features.review.story import Story, story_of
from hangman.ui.features.review.view import story_view
from hangman.ui.navigation import Navigation
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


def _without_accents(board: Board) -> Board:
    """As the English dictionary spells its words."""
    clues = (clue._replace(letters=board.alphabet.fold(clue.letters)) for clue in board.clues)
    return Board(board.shape, board.rules, board.alphabet, tuple(clues))


class Review(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._story: Story | None = None
        self._analysis: Analysis | None = None
        self._work = Latest()

    async def on_screen(self, screen: str) -> None:
        self._work.cancel()
        self._story = self._analysis = None
        if screen != "review":
            return
        snapshot = self.current.snapshot
        if snapshot and snapshot.can_be_reviewed:
            self.context.tasks.spawn(self._review(snapshot), self._work)
        elif snapshot is None and (game := self._last_finished()):
            await self.navigation.play(game)
            await self.navigation.go("review")
        else:
            await self.navigation.go(PLAY)

    def _last_finished(self) -> Game | None:
        """This tab's own comes first."""
        games, consent = self.context.games, self.context.choices.consent
        finished = (
            game
            for game in games.newest_first()
            if game.is_over and consent.covers(game.settings) and not game.mode.is_for_children
        )
        return min(finished, key=lambda game: game.id != games.this_tabs_id, default=None)

    async def _words_and_board(self, board: Board, word: str) -> tuple[Showable, Board]:
        if self.current.solo and (pool := await self.current.solo.public_pool()):
            return Showable.own(pool), board
        length, files = len(board.shape), self.context.word_files
        known = await showable_dictionary(files, length, board.alphabet.fold(word))
        return known, _without_accents(board)

    async def _spellings(self, snapshot: Snapshot) -> dict[str, str]:
        """By canonical form. The game is over, so none of this is secret."""
        game = self.context.games.find(snapshot.game_id)
        written = list(game.own_words) if game else []
        if snapshot.word_file and isinstance(snapshot.source, PackWords):
            text = await self.context.word_files.text(snapshot.word_file)
            written = [entry.written for entry in pack_entries(text)]
        spellings = {tidy(it, snapshot.board.alphabet): it for it in written}
        if snapshot.reveal and snapshot.reveal.spelling:
            spellings[snapshot.reveal.word] = snapshot.reveal.spelling
        return spellings

    async def _review(self, snapshot: Snapshot) -> None:
        word, host = snapshot.reveal.word if snapshot.reveal else "", snapshot.host
        known, board = await self._words_and_board(snapshot.board, word)
        spellings = await self._spellings(snapshot)
        self._story = story_of(snapshot.board, board, known, host, word, spellings)
        if self._story.steps:
            await self._analyse(known.pool, board, host, snapshot)

    async def _analyse(self, pool: Pool, board: Board, host: str, snapshot: Snapshot) -> None:
        turns = [Turn(clue, board.before(turn).lives) for turn, clue in enumerate(board.clues)]
        par = self.context.word_files.par(snapshot.word_file, host)
        # From the end, where answers come quickest.
        for turn in reversed(range(len(turns))):
            self._analysis = Analysis(board, tuple(turns), is_done=False)
            self.context.redraw()
            best = par if turn == 0 else None
            best = best or await self.context.solver.best_play(pool, board.before(turn), host)
            turns[turn] = turns[turn]._replace(best=best)
        self._analysis = Analysis(board, tuple(turns), is_done=True)

    def view(self, scene: Scene) -> View:
        return story_view(self._story) | solver_view(self._analysis) if self._story else {}


create = Review
