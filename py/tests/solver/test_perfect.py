import random

from brute_force import answers, forced_by, small_pools
from hangman.engine.board import Board, Clue, Guess
from hangman.engine.hosts import EvilHost
from hangman.engine.pool import Pool
from hangman.engine.rules import Rules
from hangman.solver.perfect import PerfectHost, decide
from hangman_tools.positions import perfect_positions
from helpers import played, pool_named


def test_it_gives_the_first_honest_answer_that_forces_the_most():
    rng = random.Random(3)
    unlike_evil = losses_that_evil_lets_go = 0
    for words in small_pools(rng, 400):
        pool = Pool.of(words)
        board = Board("_" * pool.length, Rules(rng.randint(1, 7)))
        for key in rng.sample("abcdefghijk", 11):
            if board.is_over:
                break
            options = answers(words, key)
            forced = [min(forced_by(option, "perfect"), board.lives) for option in options]
            positions, letters, words = options[forced.index(max(forced))]
            decision = decide(pool, board, Guess(key))
            assert decision.proved
            assert decision.clue == Clue(Guess(key), positions, letters)
            unlike_evil += forced[0] < max(forced)
            losses_that_evil_lets_go += forced[0] < max(forced) == board.lives
            board = board.after(decision.clue)
    assert unlike_evil > 20
    assert losses_that_evil_lets_go > 5


def test_without_the_nodes_it_answers_as_evil_and_says_so():
    differed = 0
    for name, board, guess in perfect_positions(300):
        pool = pool_named(name)
        full, evil = decide(pool, board, guess), EvilHost(pool).answer(board, guess)
        short = decide(pool, board, guess, budget=0)
        assert short.clue == (full.clue if short.proved else evil)
        differed += short.clue != full.clue
    assert differed > 5


def test_everyday_positions_are_proved_and_repeat():
    positions = perfect_positions()
    assert len(positions) == 1000
    assert {name for name, _, _ in positions} == {f"everyday-{n}" for n in range(5, 13)}
    assert positions[:100] == perfect_positions(100) != perfect_positions(100, seed=2)
    for name, board, guess in positions:
        board.check_guess(guess)
        decision = decide(pool_named(name), board, guess)
        assert decision.proved
        assert decision == decide(pool_named(name), board, guess)
        assert pool_named(name).survivors(board.after(decision.clue))


def test_a_call_is_wrong_until_it_names_the_last_word():
    host = PerfectHost(Pool.of(["bat", "cat"]))
    board = played(host, "___", "!bat !cat")
    assert (board.outcome, board.pattern, len(board.misses)) == ("won", "cat", 1)
    assert decide(host.pool, Board("___"), Guess("bat", True), budget=0).proved
