"""The engine, the page and the solver while a game is being played."""

import json
import time

from playwright.sync_api import Page

from hangman.engine.codec import from_json, to_json
from hangman.engine.fields import compact
from hangman.shipped_pools import pool_files
from hangman.solver.questions import Question, Reply
from hangman.solver.worker import think
from hangman_tools.bench.rig import Result, Rig, percentile
from hangman_tools.errors import ToolError
from hangman_tools.positions import perfect_positions

ROUNDS = 31
FEW_GAMES, MANY_GAMES = 10, 500
POSITIONS = 1000


def evil(rig: Rig) -> list[Result]:
    ours, textbook = [], []
    with rig.game("") as page:
        page.evaluate("(text) => { window.text = text }", pool_files()["raw-8"])
        for _ in range(ROUNDS):
            game = json.loads(page.evaluate("() => probe.evil_game(text)"))
            theirs = page.evaluate("() => bench.textbookGame(text.trim().split('\\n'))")
            ours.append(game.pop("ms"))
            textbook.append(theirs.pop("ms"))
            if game != theirs:
                raise ToolError(f"the two programs played different games: {game} and {theirs}")
    # The round with the middle ratio, since a shared machine's speed changes between rounds.
    mine, baseline = sorted(zip(ours, textbook, strict=True), key=lambda it: it[0] / it[1])[
        ROUNDS // 2
    ]
    name = "whole Evil game with hints on 28,420 words, index included"
    note = f"both play {game['letters']} and end on {game['word']}"
    met = baseline >= 50 * mine
    return [Result(name, "ms", mine, baseline, "textbook JavaScript", "50x faster", met, note)]


def _memory(page: Page) -> tuple[float, int]:
    """Megabytes of WebAssembly memory and JavaScript heap, and Python's live objects."""
    python = json.loads(page.evaluate("() => probe.python_memory()"))
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    usage = devtools.send("Runtime.getHeapUsage")
    used = python["heap"] + usage["usedSize"] + usage.get("embedderHeapUsedSize", 0)
    return used / 1e6, python["objects"]


def memory(rig: Rig) -> list[Result]:
    with rig.game("?mode=evil&length=8&pool=raw") as page:
        page.check("#hint-switch")
        page.evaluate("(count) => bench.playGames(count)", FEW_GAMES)
        early, early_objects = _memory(page)
        page.evaluate("(count) => bench.playGames(count)", MANY_GAMES - FEW_GAMES)
        late, late_objects = _memory(page)
    note = f"Python's live objects: {late_objects:,}, against {early_objects:,}"
    met = late <= 1.1 * early
    name, against = f"memory after {MANY_GAMES} games", f"after {FEW_GAMES}"
    return [Result(name, "MB", late, early, against, "1.1x", met, note)]


def perfect(rig: Rig) -> list[Result]:
    in_browser, on_cpython, proved = [], [], 0
    with rig.game("") as page:
        page.evaluate("async () => { await probe.install_solver() }")
        for pool, board, guess in perfect_positions(POSITIONS):
            asked = (
                compact(to_json(Question(board, guess))),
                pool_files()[pool],
            )
            timed = json.loads(
                page.evaluate("(asked) => probe.timed_thought(...asked)", list(asked))
            )
            started = time.perf_counter()
            reply = think(*asked)
            on_cpython.append((time.perf_counter() - started) * 1000)
            if reply != timed["reply"]:
                raise ToolError(f"the browser and CPython answered differently: {asked[0]}")
            in_browser.append(timed["ms"])
            proved += from_json(Reply, json.loads(reply)).is_proved
    moves = len(in_browser)
    note, met = f"{proved:,} of {moves:,} moves proved", proved >= 0.99 * moves
    median, slow = (
        (percentile(in_browser, share), percentile(on_cpython, share)) for share in (0.5, 0.99)
    )
    return [
        Result(
            "a move of the Perfect host, median", "ms", *median, "CPython", "99% proved", met, note
        ),
        Result("a move of the Perfect host, 99th percentile", "ms", *slow, "CPython"),
    ]
