"""The searches that the page asks for. They run in a worker, so the page never freezes."""

from functools import lru_cache

from hangman.engine.alphabet import Alphabet
from hangman.engine.encoding import board_from_json, clue_to_json, guess_from_json
from hangman.engine.fields import compact, parse_object
from hangman.engine.pool import Pool
from hangman.solver.best_play import Solver
from hangman.solver.perfect import MOVE_BUDGET, decide

# Advice is optional, and a move of the Perfect host may be waiting behind it.
ADVICE_BUDGET = MOVE_BUDGET // 2


@lru_cache(maxsize=2)
def _pool(text: str, alphabet: Alphabet) -> Pool:
    return Pool(text, alphabet)


def think(question: str, pool_text: str) -> str:
    """With a `guess`, the Perfect host's answer. Otherwise best play against `opponent`."""
    asked = parse_object(question)
    board = board_from_json(asked)
    pool = _pool(pool_text, board.alphabet)
    if "guess" in asked:
        decision = decide(pool, board, guess_from_json(asked["guess"]))
        return compact({"clue": clue_to_json(decision.clue), "proved": decision.proved})
    solution = Solver(pool, asked["opponent"]).solve(pool.survivors(board), ADVICE_BUDGET)
    return compact(solution._asdict())
