"""The searches that the page asks for. They run in a worker, so the page never freezes."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.board import Board, Guess
from hangman.engine.codec import from_json, to_json
from hangman.engine.fields import compact, parse_object
from hangman.engine.hint import likeliest_letter, safest_letter
from hangman.engine.hosts import evil_group
from hangman.engine.pool import Pool, WordSet
from hangman.engine.rules import MAX_LIVES, Rules
from hangman.robot.guesser import Guesser
from hangman.robot.knowledge import read_weights
from hangman.solver.against_evil import EvilSearch
from hangman.solver.against_perfect import PerfectSearch
from hangman.solver.best_play import Opponent, Solver
from hangman.solver.perfect import MOVE_BUDGET, decide
from hangman.solver.questions import Question, Reply
from hangman.solver.search import NodeCounter, OutOfNodesError

# Advice is optional, and a move of the Perfect host may be waiting behind it.
ADVICE_BUDGET = MOVE_BUDGET // 2
# For a position that is known to be won, so that only the way is missing.
PROMISE_BUDGET = 20 * MOVE_BUDGET


@lru_cache(maxsize=2)
def _pool(text: str, alphabet: Alphabet) -> Pool:
    return Pool(text, alphabet)


class _Game(NamedTuple):
    """`opening` starts a win from the empty board, if par says that the lives are enough."""

    pool: Pool
    host: str
    opening: str

    def win(self, words: WordSet, spare: int, counter: NodeCounter) -> str | None:
        """How a sure win starts, or None if there is none. A fixed word counts as Perfect."""
        if spare < 0:
            return None
        if self.host != "evil":
            found = PerfectSearch(self.pool, words, counter).finish_within(spare)
            return found[1] if found else None
        search, limit = EvilSearch(self.pool, words, counter), counter.limit
        misses, line = search.first_bound()
        if misses <= spare:
            return line
        found, counter.limit = None, limit // 2
        with suppress(OutOfNodesError):
            found = search.improve(0, spare + 1) if spare > 1 else None
        counter.limit = limit
        found = found or search.finish_within(spare)
        return found[1] if found else None

    def win_with(self, letter: str, words: WordSet, spare: int) -> str | None:
        counter = NodeCounter(ADVICE_BUDGET)
        if self.host == "evil":
            group = evil_group(self.pool, words, letter)
            rest = self.win(group.words, spare - (not group.positions), counter)
            return None if rest is None else letter + rest
        groups = self.pool.partition(words, letter)
        rests = (self.win(it.words, spare - (not it.positions), counter) for it in groups)
        return None if None in rests else letter


def _promised_win(game: _Game, board: Board) -> str | None:
    """The rest of the win that the turn before had in hand, if its letter was played."""
    if not board.clues:
        return game.opening or None
    line = _sure_win(game, board.before(len(board.clues) - 1))
    if not line or board.clues[-1].guess != Guess(line[0]):
        return None
    with suppress(OutOfNodesError):
        counter = NodeCounter(PROMISE_BUDGET)
        return line[1:] or game.win(game.pool.survivors(board), board.lives - 1, counter)
    return None


@lru_cache(maxsize=64)
def _sure_win(game: _Game, board: Board) -> str | None:
    """How a sure win starts: with the letter of the hint's rule, if that is proved to keep it.

    It depends on the board alone, so that a reload neither changes a hint nor loses its plan.
    """
    words, spare = game.pool.survivors(board), board.lives - 1
    rule = likeliest_letter if game.host == "classic" else safest_letter
    if (hint := rule(board, game.pool)) is None:
        return None
    try:
        if line := game.win_with(hint.letter, words, spare):
            return line
    except OutOfNodesError:
        if line := _promised_win(game, board):
            return line
    try:
        return game.win(words, spare, NodeCounter(MOVE_BUDGET))
    except OutOfNodesError:
        return _promised_win(game, board)


def _best_line(game: _Game, board: Board, par: int | None) -> str | None:
    """Against a host that dodges, the aim is the fewest misses and not only a win."""

    def with_spare(misses: int) -> Board:
        return replace(board, rules=Rules(len(board.misses) + misses + 1))

    is_on_track = par is not None and len(board.misses) <= par < board.rules.total_lives
    if is_on_track and (line := _sure_win(game, with_spare((par or 0) - len(board.misses)))):
        return line
    opponent: Opponent = "evil" if game.host == "evil" else "perfect"
    best = Solver(game.pool, opponent).solve(game.pool.survivors(board), ADVICE_BUDGET)
    if best.misses < board.lives - 1 and len(board.misses) + best.misses < MAX_LIVES:
        return _sure_win(game._replace(opening=""), with_spare(best.misses)) or best.letter
    return _sure_win(game, board)


def _reply(asked: Question, pool: Pool) -> Reply:
    if asked.guess:
        decision = decide(pool, asked.board, asked.guess)
        return Reply(decision.clue, decision.proved)
    if asked.hint:
        game = _Game(pool, asked.hint, asked.opening)
        is_fixed = asked.hint == "classic"
        line = (
            _sure_win(game, asked.board) if is_fixed else _best_line(game, asked.board, asked.par)
        )
        return Reply(letter=(line or "")[:1])
    best = Solver(pool, asked.opponent).solve(pool.survivors(asked.board), ADVICE_BUDGET)
    return Reply(letter=best.letter or "", misses=best.misses, at_least=best.at_least)


@lru_cache(maxsize=1)
def _robot(text: str, alphabet: Alphabet) -> Guesser:
    return Guesser(read_weights(text), alphabet)


def _robots_move(board: Board, text: str) -> Reply:
    letter, chance, known = _robot(text, board.alphabet).move(board)
    # The word could always be one that it has never met.
    return Reply(letter=letter, percent=min(max(round(100 * chance), 1), 99), known=known)


def think(question: str, pool_text: str) -> str:
    asked = from_json(Question, parse_object(question))
    if asked.is_for_robot:
        return compact(to_json(_robots_move(asked.board, pool_text)))
    return compact(to_json(_reply(asked, _pool(pool_text, asked.board.alphabet))))
