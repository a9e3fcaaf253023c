"""The switch that says "Tell me the best letter"."""

from collections.abc import Callable, Mapping

from hangman.app.advice import NO_WORD_FITS, Advice, from_dictionary, from_pool, word_spans
from hangman.app.markup import View, fill, h, marked
from hangman.app.ports import Action, Event
from hangman.app.session import Session
from hangman.app.settings import DICTIONARY_MODES, DODGING_MODES, Settings
from hangman.app.solo import Solo
from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.engine.secret import shape_of

Adviser = Callable[[Board], Advice]


async def public_pool(session: Session, settings: Settings, shape: str) -> Pool | None:
    """The words that anyone could know the secret to be among, where there is such a list."""
    if settings.mode in DICTIONARY_MODES:
        return await session.library.pool(settings.pool, settings.length)
    if settings.mode == "pack":
        entries = await session.library.pack(settings.pack)
        words = [entry.word for entry in entries if shape_of(entry.word) == shape]
        return Pool.of(words) if words else None
    return None


async def adviser_for(session: Session, settings: Settings, board: Board) -> Adviser:
    if pool := await public_pool(session, settings, board.shape):
        dodging = settings.mode in DODGING_MODES
        return lambda now: from_pool(now, pool, dodging=dodging)
    if board.alphabet != ENGLISH:
        return lambda _: NO_WORD_FITS
    library = session.library
    lengths = {len(span) for span in word_spans(board.shape)} & set(library.lengths("raw"))
    pools = {length: await library.pool("raw", length) for length in sorted(lengths)}
    return lambda now: from_dictionary(now, pools)


class Hints:
    def __init__(self, session: Session, solo: Solo) -> None:
        self._session = session
        self._solo = solo
        self._is_on = False
        self._game_id = ""
        self._adviser: Adviser | None = None
        self._board: Board | None = None
        self._advice: Advice | None = None

    def actions(self) -> Mapping[str, Action]:
        return {"hint": self._switch}

    def _switch(self, event: Event) -> None:
        self._is_on = bool(event.value)

    def follow(self) -> None:
        game = self._solo.game if self._session.seat is self._solo else None
        if not (self._is_on and game) or game.board.is_over:
            self._board = self._advice = None
        elif game.id != self._game_id:
            self._game_id, self._adviser, self._board, self._advice = game.id, None, None, None
            self._session.spawn(self._prepare(game.id, game.settings, game.board))
        elif self._adviser and game.board != self._board:
            self._board, self._advice = game.board, self._adviser(game.board)
            if self._advice.letter and not game.hinted:
                self._solo.update(hinted=True)

    async def _prepare(self, game_id: str, settings: Settings, board: Board) -> None:
        try:
            adviser = await adviser_for(self._session, settings, board)
        except InputError:
            self._is_on, self._game_id = False, ""
            raise
        if game_id == self._game_id:
            self._adviser = adviser

    def view(self) -> View:
        advice = self._advice or Advice("", "")
        letter = h("b", advice.letter, data_testid="hint") if advice.letter else None
        return {
            "hint-switch": marked(checked=self._is_on),
            "hint-row": marked(data_offered=self._session.seat is self._solo),
            "advice": fill(letter, advice.reason and f" {advice.reason}"),
        }
