"""Asking the solver, which lives in a worker. It is given only a Board and a public pool."""

from hangman.app.par import Par
from hangman.app.ports import Platform
from hangman.app.session import Session
from hangman.engine.board import Board, Clue, Guess
from hangman.engine.encoding import board_to_json, clue_from_json, guess_to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, compact, parse_object
from hangman.engine.hosts import EvilHost
from hangman.engine.pool import Pool


async def _ask(platform: Platform, pool: Pool, board: Board, question: Json) -> Json:
    return parse_object(await platform.think(compact(board_to_json(board) | question), pool.text))


async def perfect_answer(
    platform: Platform, pool: Pool, board: Board, guess: Guess
) -> tuple[Clue, bool]:
    """The clue, and whether it is proved. With no solver, the host plays as Evil does."""
    try:
        reply = await _ask(platform, pool, board, {"guess": guess_to_json(guess)})
    except InputError:
        return EvilHost(pool).answer(board, guess), False
    return clue_from_json(reply["clue"]), reply["proved"]


async def best_play(platform: Platform, pool: Pool, board: Board, host: str) -> Par | None:
    """A fixed word could be any survivor, so being sure of it means beating Perfect."""
    if not pool.survivors(board):
        return None
    try:
        reply = await _ask(
            platform, pool, board, {"opponent": "evil" if host == "evil" else "perfect"}
        )
    except InputError:
        return None
    return Par(reply["misses"], reply["at_least"], reply["letter"] or "")


def wake_solver(session: Session) -> None:
    """Start the worker now, so that its downloads wait for no guess, and no guess for them."""

    async def ask_anything() -> None:
        await best_play(session.platform, Pool.of(["a"]), Board("_"), "evil")

    if not session.has_woken_solver:
        session.has_woken_solver = True
        session.spawn(ask_anything())
