"""Games played on this screen: dealing, resuming, answering, saving and counting."""

from collections.abc import Mapping
from dataclasses import replace

from hangman.app.counts import Score, count_game
from hangman.app.dealing import deal
from hangman.app.decks import Decks
from hangman.app.dodging import Census
from hangman.app.game import Game
from hangman.app.library import pack_file, pool_file
from hangman.app.markup import View
from hangman.app.ports import Action, Event
from hangman.app.session import PLAY, Session
from hangman.app.settings import DICTIONARY_MODES, MODE_NAMES, PANEL_MODES, Settings
from hangman.app.shelf import GAME, Shelf
from hangman.app.table import Offer, Reveal, Table
from hangman.app.view.panel import shelf_view
from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.fields import required
from hangman.engine.hosts import ClassicHost, EvilHost, play
from hangman.proof.audit import check_opening
from hangman.proof.commitment import sha256

_THIS_TABS_GAME = "current"
_OFFERS = {"friend": Offer("Swap roles", "swap-roles")}


def title_of(settings: Settings) -> str:
    name = MODE_NAMES[settings.mode]
    return f"{name} · {settings.pool} words" if settings.mode in DICTIONARY_MODES else name


class Solo:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.shelf = Shelf(session.store, session.platform)
        self.decks = Decks(session.store, session.platform.entropy)
        self.game: Game | None = None
        self.census: Census | None = None
        self._table: Table | None = None
        self._score: Score | None = None
        self._requests = 0

    def actions(self) -> Mapping[str, Action]:
        return {
            "next": self._next,
            "resume": self._resume,
            "forget-game": lambda event: self.shelf.discard(event.value),
        }

    def view(self) -> View:
        others = [game for game in self.shelf.unfinished if game.is_begun]
        if self.game and self.session.seat is self:
            others = [game for game in others if game.id != self.game.id]
        return shelf_view([(g.id, g.category or title_of(g.settings), g.board) for g in others])

    def table(self) -> Table | None:
        if self.game and not self._table:
            self._table = self._lay_table(self.game)
        return self._table

    def in_progress(self, wanted: Settings | None = None) -> Game | None:
        """This tab's game if it will do, or else the latest that will."""
        own = self.session.tab_store.read(_THIS_TABS_GAME, lambda data: required(data, "id", str))
        games = [game for game in self.shelf.unfinished if wanted is None or game.fits(wanted)]
        return min(games, key=lambda game: game.id != own, default=None)

    async def deal(self, settings: Settings) -> None:
        self._requests += 1
        request = self._requests
        game = await deal(self.session, settings)
        if request == self._requests:  # a slow download must not replace a later choice
            await self.begin(game)

    async def begin(self, game: Game) -> None:
        """Put a new or saved game on the stage."""
        self._requests += 1
        request = self._requests
        census = None if game.opening else await self._census_for(game)
        if request != self._requests:
            return
        self.census, self._score = census, None
        self._keep(game)
        self.shelf.tidy(game)
        self.session.tab_store.write(_THIS_TABS_GAME, {"id": game.id})
        self.show()

    def show(self) -> None:
        session = self.session
        session.seat, session.screen = self, PLAY
        can_be_bookmarked = self.game and self.game.settings.mode in PANEL_MODES
        session.platform.set_address(
            self.game.settings.query if self.game and can_be_bookmarked else ""
        )

    async def _census_for(self, game: Game) -> Census:
        pool = await self.session.library.pool(game.settings.pool, game.settings.length)
        hashes = {game.pool_hash, sha256(pool.text)} - {None}
        if (
            len(hashes) > 1
            or pool.length != len(game.board.shape)
            or not pool.survivors(game.board)
        ):
            raise InputError("That game was played on another word list, so it can't go on here.")
        return Census(pool)

    def guess(self, guess: Guess) -> None:
        self._catch_up()
        if game := self.game:
            self._advance(game, self._answer(game, guess))

    def _answer(self, game: Game, guess: Guess) -> Board:
        if game.opening:
            return play(game.board, ClassicHost(game.opening.word), guess)
        return play(game.board, EvilHost(self.census.pool), guess) if self.census else game.board

    def _advance(self, game: Game, board: Board) -> None:
        if board == game.board:
            return
        self._keep(replace(game, board=board))
        if board.is_over:
            won = board.outcome == "won"
            store, mode = self.session.store, game.settings.mode
            self._score = count_game(store, game.id, mode, won=won, hinted=game.hinted)

    def show_clue(self) -> None:
        self.update(clue_shown=True)

    def update(self, *, clue_shown: bool = False, hinted: bool = False) -> None:
        self._catch_up()
        if game := self.game:
            clue_shown, hinted = clue_shown or game.clue_shown, hinted or game.hinted
            self._keep(replace(game, clue_shown=clue_shown, hinted=hinted))

    def _keep(self, game: Game) -> None:
        self.game, self._table = game, None
        self.shelf.save(game)

    def _catch_up(self) -> None:
        """Take up whatever another tab has done to this game."""
        stored = self.shelf.reload(self.game.id) if self.game else None
        if self.game and stored and stored != self.game:
            self.game, self._table = stored, None

    def storage_changed(self, key: str) -> None:
        if self.game and key == GAME + self.game.id:
            self._catch_up()
        elif key.startswith(GAME):
            self.shelf.reload(key.removeprefix(GAME))

    async def _next(self, _: Event) -> None:
        if self.game:
            await self.deal(self.game.settings)
            self.session.focus("stage")

    async def _resume(self, event: Event) -> None:
        if game := self.shelf.reload(event.value):
            await self.begin(game)
            self.session.focus("stage")

    def _reveal(self, game: Game) -> Reveal | None:
        if game.opening:
            verdict = check_opening(game.board, game.commitment, game.opening)
            return Reveal(game.opening.word, verdict, game.opening)
        return self.census.reveal(game.board) if self.census else None

    def _lay_table(self, game: Game) -> Table:
        settings, board = game.settings, game.board
        files = dict.fromkeys(DICTIONARY_MODES, pool_file(settings.pool, settings.length))
        files["pack"] = pack_file(settings.pack)
        streak = self._score.streak if self._score and not game.hinted else 0
        return Table(
            game.id,
            board,
            title_of(settings),
            game.category,
            game.commitment,
            game.pool_hash,
            self.session.library.files.get(files.get(settings.mode, "")),
            tally=self.census.tally(board) if self.census else None,
            reveal=self._reveal(game) if board.is_over else None,
            clue=(game.clue if game.clue_shown or board.is_over else "") if game.clue else None,
            afterword=f"{streak} wins in a row." if streak > 1 else "",
            offers=(_OFFERS.get(settings.mode, Offer("Next word", "next")),),
        )
