"""From a Game, which holds its secret, to a Table, which doesn't until the end."""

from hangman.app.dodging import Census
from hangman.app.game import Game
from hangman.app.library import WordFile, pack_file, pool_file
from hangman.app.par import forecast
from hangman.app.session import Session
from hangman.app.settings import BOARD_MODES, DICTIONARY_MODES, MODE_NAMES, Settings
from hangman.app.table import Offer, Reveal, Table
from hangman.proof.audit import check_cut, check_opening, overall

_OFFERS = {"friend": Offer("Swap roles", "swap-roles")} | dict.fromkeys(
    BOARD_MODES, Offer("Next word", "boards:next")
)


def title_of(settings: Settings) -> str:
    name = MODE_NAMES[settings.mode]
    return f"{name} · {settings.pool} words" if settings.mode in DICTIONARY_MODES else name


def _word_file(session: Session, settings: Settings) -> WordFile | None:
    if settings.mode in DICTIONARY_MODES:
        return session.library.files.get(pool_file(settings.pool, settings.length))
    return session.library.files.get(pack_file(settings.pack)) if settings.mode == "pack" else None


def _reveal(game: Game, census: Census | None) -> Reveal | None:
    if game.opening is None:
        return census.reveal(game.board) if census else None
    verdict = check_opening(game.board, game.commitment, game.opening)
    if game.cut and census:
        verdict = overall(verdict, check_cut(game.cut, census.pool.words, game.opening.word))
    return Reveal(game.opening.word, verdict, game.opening, game.cut)


def table_of(session: Session, game: Game, census: Census | None, streak: int) -> Table:
    settings, board = game.settings, game.board
    return Table(
        game.id,
        board,
        title_of(settings),
        game.category,
        game.commitment,
        game.pool_hash,
        _word_file(session, settings),
        tally=census.tally(board) if census and settings.host != "classic" else None,
        reveal=_reveal(game, census) if board.is_over else None,
        clue=(game.clue if game.clue_shown or board.is_over else "") if game.clue else None,
        afterword=f"{streak} wins in a row." if streak > 1 and not game.hinted else "",
        offers=(_OFFERS.get(settings.mode, Offer("Next word", "next")),),
        host=settings.host,
        forecast=forecast(session.catalogue, settings).text if settings.host != "classic" else "",
        unproved=game.unproved,
        cut_hash=game.cut.commitment if game.cut else None,
        awaits_cut=game.awaits_cut,
        is_from_a_list=settings.mode != "friend",
        own_words=game.own_words if settings.host == "evil" else (),
        can_be_changed=board.is_over or not game.is_begun,
    )
