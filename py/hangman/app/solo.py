"""Games played on this screen: dealing, resuming, answering, saving and counting."""

from collections.abc import Mapping
from dataclasses import replace

from hangman.app.counts import count_game
from hangman.app.dealing import after_cut, deal
from hangman.app.decks import Decks
from hangman.app.dodging import Census
from hangman.app.game import Game
from hangman.app.markup import View, button, fill
from hangman.app.oracle import perfect_answer, wake_solver
from hangman.app.ports import Action, Event
from hangman.app.session import PLAY, Session
from hangman.app.settings import BOARD_MODES, PANEL_MODES, Settings
from hangman.app.shelf import GAME, Shelf
from hangman.app.showing import table_of, title_of
from hangman.app.table import Table
from hangman.app.view.panel import shelf_view
from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.fields import required
from hangman.engine.hosts import ClassicHost, EvilHost, play
from hangman.engine.pool import Pool
from hangman.proof.commitment import sha256
from hangman.proof.cut import read_number

_THIS_TABS_GAME = "current"


class Solo:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.shelf = Shelf(session.store, session.platform)
        self.decks = Decks(session.store, session.platform.entropy)
        self.game: Game | None = None
        self.census: Census | None = None
        self._table: Table | None = None
        self._streak = 0
        self._unanswered: list[Guess] = []
        self._requests = 0

    def actions(self) -> Mapping[str, Action]:
        return {
            "next": self._next,
            "cut": self._cut,
            "resume": self._resume,
            "forget-game": lambda event: self.shelf.discard(event.value),
        }

    def view(self) -> View:
        others = [game for game in self.shelf.unfinished if game.is_begun]
        if self.game and self.session.seat is self:
            others = [game for game in others if game.id != self.game.id]
        view = shelf_view([(g.id, g.category or title_of(g.settings), g.board) for g in others])
        is_untouched = self.session.seat is self and self.game and not self.game.board.clues
        if is_untouched and (last := self.shelf.last_finished):
            reopen = button("Reopen your last game and its proof", "resume", last.id, class_="link")
            view["last-game"] = fill(reopen)
        return view

    def table(self) -> Table | None:
        if self.game and not self._table:
            self._table = table_of(self.session, self.game, self.census, self._streak)
        if self._table and self._unanswered:
            return replace(self._table, waiting="Thinking…")
        return self._table

    @property
    def _own_id(self) -> str | None:
        return self.session.tab_store.read(_THIS_TABS_GAME, lambda data: required(data, "id", str))

    @property
    def this_tabs_game(self) -> Game | None:
        return self.shelf.reload(own) if (own := self._own_id) else None

    def in_progress(self, wanted: Settings | None = None) -> Game | None:
        """This tab's game if it will do, or else the latest that will."""
        own = self._own_id
        # An untouched deal that was passed over is kept only for a tab that still shows it.
        games = [
            game
            for game in self.shelf.unfinished
            if (game.is_begun or game.id in (own, self.shelf.latest_id))
            and (wanted is None or game.fits(wanted))
        ]
        return min(games, key=lambda game: game.id != own, default=None)

    def cancel_deal(self) -> None:
        """Drop a deal that is still waiting for its download."""
        self._requests += 1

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
        needs_pool = game.cut or not game.opening
        census = await self._census_for(game) if needs_pool else None
        if request != self._requests:
            return
        self.census, self._streak, self._unanswered = census, 0, []
        self._keep(game)
        self.shelf.tidy()
        if game.settings.host == "perfect":
            wake_solver(self.session)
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
        if game.own_words:
            pool = Pool.of(game.own_words, game.board.alphabet)
        else:
            pool = await self.session.library.pool(game.settings.pool, game.settings.length)
        hashes = {game.pool_hash, sha256(pool.text)} - {None}
        if len(hashes) > 1 or not pool.survivors(game.board):
            raise InputError("That game was played on another word list, so it can't go on here.")
        return Census(pool)

    def guess(self, guess: Guess) -> None:
        self._catch_up()
        game, census = self.game, self.census
        if game and game.opening:
            self._advance(game, play(game.board, ClassicHost(game.opening.word), guess))
        elif game and census and game.settings.host == "evil":
            self._advance(game, play(game.board, EvilHost(census.pool), guess))
        elif game and census and game.settings.host == "perfect" and guess not in self._unanswered:
            self._unanswered.append(guess)
            if len(self._unanswered) == 1:
                self.session.spawn(self._ask_perfect(self._unanswered, census.pool))

    async def _ask_perfect(self, unanswered: list[Guess], pool: Pool) -> None:
        """Answer guesses in the order typed. Another game on stage has another list."""
        try:
            while unanswered and unanswered is self._unanswered and (asked := self.game):
                board, guess = asked.board, unanswered[0]
                if not (board.is_over or board.has_tried(guess)):
                    clue, is_proved = await perfect_answer(
                        self.session.platform, pool, board, guess
                    )
                    self._catch_up()
                    if not self.game or (self.game.id, self.game.board) != (asked.id, board):
                        continue
                    unproved = self.game.unproved + (() if is_proved else (len(board.clues) + 1,))
                    self._advance(replace(self.game, unproved=unproved), board.after(clue))
                del unanswered[0]
                self.session.render()
        finally:
            unanswered.clear()

    def _advance(self, game: Game, board: Board) -> None:
        if board == game.board:
            return
        if board.is_over:
            won = board.outcome == "won"
            store, mode = self.session.store, game.settings.mode
            self._streak = count_game(store, game.id, mode, won=won, hinted=game.hinted).streak
        self._keep(replace(game, board=board))
        table = self.table() if game.settings.mode in BOARD_MODES else None
        if table and table.reveal:
            self.decks.note_result(
                game.settings.deck, table.reveal.word, won=board.outcome == "won"
            )

    def _cut(self, event: Event) -> None:
        self._catch_up()
        game = self.game
        if game and game.cut and game.awaits_cut and self.census:
            cut = replace(game.cut, number=read_number(event.fields["number"]))
            self._keep(after_cut(self.session, game, cut, self.census.pool))
            self.session.platform.set_field("cut-input", "")
            self.session.focus("stage")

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
