"""The robot: its wins on words that it has not seen, and its time for a move in the browser."""

import hashlib
import json
import time
from collections.abc import Callable

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board
from hangman.engine.codec import from_json, to_json
from hangman.engine.fields import compact
from hangman.shipped_pools import WORDLISTS
from hangman.shipped_robot import load_robot, robot_file, score
from hangman.solver.questions import Question, Reply
from hangman.solver.worker import think
from hangman_tools.bench.five_gram import FiveGram
from hangman_tools.bench.rig import Result, Rig, percentile
from hangman_tools.errors import ToolError

GAMES, GAMES_IN_BROWSER, EVERY = 100, 30, 1
_TEST_BELOW = 16


def _digest(word: str) -> bytes:
    return hashlib.sha256(word.encode()).digest()


def _split() -> tuple[list[str], list[str]]:
    """The words to learn, and those to be tested on, in an order unrelated to spelling."""
    words = (WORDLISTS / "enable1.txt").read_text().split()[::EVERY]
    unseen = sorted(
        (it for it in words if _digest(it)[0] < _TEST_BELOW), key=lambda it: _digest(it)[1:]
    )
    return [it for it in words if _digest(it)[0] >= _TEST_BELOW], unseen


def _wins_and_time(words: list[str], guesser: Callable[[Board], str]) -> tuple[float, float]:
    started = time.process_time()
    won = score(words, guesser).won
    return 100 * won / len(words), 1000 * (time.process_time() - started) / len(words)


def _moves_in_browser(rig: Rig, words: list[str]) -> list[Result]:
    text, in_browser, on_cpython = robot_file(ENGLISH), [], []
    with rig.game("") as page:
        page.evaluate(
            "async (text) => { window.robotsWords = text; await probe.install_solver() }", text
        )

        def guess(board: Board) -> str:
            asked = compact(to_json(Question(board, is_for_robot=True)))
            timed = json.loads(page.evaluate("(it) => probe.timed_thought(it, robotsWords)", asked))
            started = time.perf_counter()
            reply = think(asked, text)
            on_cpython.append((time.perf_counter() - started) * 1000)
            in_browser.append(timed["ms"])
            if reply != timed["reply"]:
                raise ToolError(f"the browser and CPython answered differently: {asked}")
            return from_json(Reply, json.loads(reply)).letter

        guess(Board("_" * 6))  # as the page does while the word is typed
        waking = Result("waking the robot", "ms", in_browser.pop(), on_cpython.pop(), "CPython")
        score(words, guess)
    results = [waking]
    for name, share, most in (("median", 0.5, 300), ("99th percentile", 0.99, 1000)):
        ours, theirs = percentile(in_browser, share), percentile(on_cpython, share)
        note = f"{len(in_browser):,} moves, each the same in both"
        measure = f"a move of the robot, {name}"
        results.append(
            Result(measure, "ms", ours, theirs, "CPython", f"{most} ms", ours <= most, note)
        )
    return results


def robot(rig: Rig) -> list[Result]:
    known, unseen = _split()
    ours, theirs = (_wins_and_time(unseen[:GAMES], it(known)) for it in (load_robot, FiveGram))
    return [
        Result(
            f"wins on {GAMES} unseen words", "%", ours[0], theirs[0], "5-gram", "84%", ours[0] >= 84
        ),
        Result("a game on CPython", "ms", ours[1], theirs[1], "5-gram"),
        *_moves_in_browser(rig, unseen[:GAMES_IN_BROWSER]),
    ]
