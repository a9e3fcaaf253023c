"""Running one game on this screen: answering, saving and counting."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from hangman.engine.board import MAX_CLUES, Guess
from hangman.engine.errors import InputError
from hangman.engine.hosts import ClassicHost, EvilHost, play
from hangman.engine.pool import Pool
from hangman.model.counts import NO_COUNTS, Score
from hangman.model.game import Game, after_cut
from hangman.model.game_snapshot import meanings_of, snapshot_of, spellings_of
from hangman.model.modes import CLASSIC, EVIL
from hangman.model.offer import Offer
from hangman.model.snapshot import Snapshot
from hangman.model.word_files import WordFile
from hangman.storage.documents import COUNTS
from hangman.storage.saved_counts import count_game
from hangman.storage.saved_days import month_of
from hangman.storage.saved_runs import note_game
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.local_game.dealing import NeededWords, public_pool
from hangman.ui.tasks import Latest

_TRY_EVIL = Offer(tr("Try Evil"), "start_panel:mode", EVIL.name)
_TODAY = Offer(tr("Today’s word"), "today:word")


class SoloGame:
    """The only holder of this screen's secret. `on_change` is called whenever the game moves."""

    def __init__(
        self,
        context: Context,
        game: Game,
        words: NeededWords,
        on_change: Callable[[], None],
    ) -> None:
        self._context = context
        self._game = game
        self.id = game.id
        self._survivors, self._cut_from = words
        self._on_change = on_change
        self._streak = 0
        self._asides: tuple[Offer, ...] = ()
        self.is_hint_showing = False
        self._thinking = Latest()
        if game.mode.host == "perfect":
            context.solver.start()
            self._think()
        if game.settings.lesson:  # the page may have closed between saving the game and its run
            note_game(context.store, game, "")

    def snapshot(self) -> Snapshot:
        snapshot = snapshot_of(
            self._game, self._context.word_files, self._survivors, self._cut_from
        )
        offers = snapshot.mode.next_steps
        if snapshot.board.outcome != "won":  # then trying again comes first
            offers = offers[::-1]
        if snapshot.lesson and len(set(self._game.place)) == 1:
            is_last = snapshot.lesson.activity == "hangman"
            offers = (offers[0]._replace(label=tr("Finish") if is_last else tr("Now spell them")),)
        return replace(snapshot, offers=offers, asides=self._asides, streak=self._streak)

    async def public_pool(self) -> Pool | None:
        return await public_pool(self._context, self._game)

    def _latest(self) -> Game:
        """The game with whatever another tab has done to it."""
        self._game = self._context.games.find(self._game.id) or self._game
        return self._game

    def catch_up(self) -> None:
        self._latest()
        self._on_change()
        self._think()

    def _keep(self, game: Game) -> None:
        has_just_ended = game.is_over and not self._game.is_over
        self._game = game
        self._context.games.save(game)
        if has_just_ended and game.mode.is_counted:
            self._count(game)
        if game.settings.lesson:
            note_game(self._context.store, game, "")
        elif has_just_ended and game.mode.run and (entry := self.snapshot().entry):
            note_game(self._context.store, game, entry.key)
        self._on_change()

    def _count(self, game: Game) -> None:
        store, won = self._context.store, (game.board.outcome == "won") != bool(game.mode.guesser)
        count_game(store, game.id, game.mode, won=won, hinted=game.hinted)
        scores = (store.get(COUNTS.at()) or NO_COUNTS).modes
        score = scores.get(game.mode.name, Score())
        self._streak = 0 if game.hinted or game.settings.lesson else score.streak
        is_first_win = won and game.mode is CLASSIC and score.wins + score.hinted_wins == 1
        today = self._context.today
        if is_first_win and EVIL.name not in scores:
            self._asides = (_TRY_EVIL,)
        elif game.mode.about and not month_of(store, today).result_of(today.day):
            self._asides = (_TODAY,)

    def guess(self, guess: Guess) -> None:
        if (game := self._latest()).is_over:
            self._on_change()
            return
        if self.is_hint_showing and not game.hinted:
            game = replace(game, hinted=True)
        if game.opening:
            game = replace(game, board=play(game.board, ClassicHost(game.opening.word), guess))
        elif self._survivors and game.mode.host == "evil":
            game = replace(game, board=play(game.board, EvilHost(self._survivors.pool), guess))
        elif game.mode.host == "perfect" and guess not in game.unanswered:
            game = replace(game, unanswered=(*game.unanswered, guess)[:MAX_CLUES])
        was_thinking = bool(self._game.unanswered)
        self._keep(game)
        if not was_thinking:
            self._think()

    def _think(self) -> None:
        if self._game.unanswered and self._survivors:
            self._context.tasks.spawn(self._answer_in_order(self._survivors.pool), self._thinking)

    async def _answer_in_order(self, pool: Pool) -> None:
        while (asked := self._latest()).unanswered:
            board, guess, unproved = asked.board, asked.unanswered[0], asked.unproved
            if not (board.is_over or board.has_tried(guess)):
                clue, is_proved = await self._context.solver.perfect_answer(pool, board, guess)
                board = board.after(clue)
                unproved += () if is_proved else (len(board.clues),)
            if (game := self._latest()).board == asked.board and not game.gave_up:
                rest = game.unanswered[1:]
                self._keep(replace(game, board=board, unproved=unproved, unanswered=rest))
                self._context.redraw()

    def cut(self, number: int) -> None:
        game = self._latest()
        if game.cut and game.awaits_cut and self._cut_from:
            cut, entropy = replace(game.cut, number=number), self._context.platform.entropy
            self._keep(after_cut(game, cut, self._cut_from, entropy))

    async def fetch_meanings(self) -> None:
        """Or spellings, ahead of need. If it fails, asking for a clue tries again and says why."""
        game, files = self._game, self._context.word_files
        if file := meanings_of(game, files) or spellings_of(game, files):
            with suppress(InputError):
                await files.text(file)
                self._on_change()

    def show_description(self) -> None:
        async def once_fetched(file: WordFile) -> None:
            await files.text(file)
            self.show_description()

        files = self._context.word_files
        if (meanings := meanings_of(self._game, files)) and files.text_at_hand(meanings) is None:
            self._context.tasks.spawn(once_fetched(meanings))
        elif not self._latest().is_over:
            self._keep(replace(self._game, description_shown=True, hinted=True))

    def give_up(self) -> None:
        if not self._latest().is_over:
            self._keep(replace(self._game, gave_up=True, unanswered=()))

    def take_back(self) -> None:
        """The last guess, or the showing of the word. Only the projector offers it."""
        game = self._latest()
        turns = max(0, len(game.board.clues) - (not game.gave_up))
        self._keep(replace(game, board=game.board.before(turns), gave_up=False))

    def give_letter(self) -> None:
        """The first one that is still missing."""
        if (game := self._latest()).opening and not game.is_over:
            self.note_hint()
            self.guess(Guess(game.board.alphabet.fold(game.opening.word)[game.board.blanks[0]]))

    async def say_word(self) -> bool:
        """False if the device has no voice of its own for it."""
        opening, speak = self._game.opening, self._context.platform.speak
        return bool(opening and await speak(opening.written, opening.alphabet.code))

    def note_hint(self) -> None:
        if not self._game.hinted:
            self._keep(replace(self._latest(), hinted=True))
