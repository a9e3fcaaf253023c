"""The engine, the page and the solver while a game is being played."""

import json
import random
import statistics
import time

from playwright.sync_api import Page

from hangman.app.thinking import think
from hangman.engine.alphabet import ENGLISH
from hangman.engine.encoding import board_to_json, guess_to_json
from hangman.engine.fields import compact
from hangman_tools.bench.rig import Result, Rig, percentile
from hangman_tools.errors import ToolError
from hangman_tools.pools import pool_files
from hangman_tools.positions import perfect_positions

ROUNDS = 15
KEY_PRESSES = 300
FRAME_MS = 1000 / 60
# Quick typing, with pauses that set the solver going, so some presses land while it runs.
PAUSES_MS = (120, 120, 120, 400)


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
    mine, baseline = statistics.median(ours), statistics.median(textbook)
    name = "whole Evil game with hints on 28,420 words, index included"
    note = f"both play {game['letters']} and end on {game['word']}"
    met = baseline >= 25 * mine
    return [Result(name, "ms", mine, baseline, "textbook JavaScript", "25x faster", met, note)]


def keys(rig: Rig) -> list[Result]:
    rng, pressed = random.Random(1), 0
    with rig.game("?mode=evil&length=8&pool=raw") as page:
        page.check("#hint-switch")
        page.evaluate("() => bench.watchKeys()")
        while pressed < KEY_PRESSES:
            untried = list(ENGLISH.keys)
            while page.get_attribute("#game", "data-state") == "playing":
                hinted = page.get_by_test_id("hint").text_content() or ""
                untried.remove(key := hinted if rng.random() < 0.5 else rng.choice(untried))
                page.keyboard.press(key)
                page.wait_for_timeout(rng.choice(PAUSES_MS))
                pressed += 1
            page.keyboard.press("Enter")
            page.wait_for_selector("#game[data-state=playing]")
        presses, long_tasks = page.evaluate("() => [bench.presses, bench.longTasks]")
    work, wall = ([press[name] for press in presses] for name in ("work", "wall"))
    slow = percentile(work, 0.95)
    note = (
        f"{len(work)} presses, median {statistics.median(work):.1f} ms, "
        f"{len(long_tasks)} tasks over 50 ms; with the wait for the next frame, "
        f"the 95th percentile is {percentile(wall, 0.95):.1f} ms"
    )
    name = "key press to painted board, raw pool, hint on, 95th percentile"
    met = slow <= FRAME_MS and not long_tasks
    return [Result(name, "ms", slow, FRAME_MS, "one frame", "one frame, no long task", met, note)]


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
        page.evaluate("() => bench.playGames(10)")
        early, early_objects = _memory(page)
        page.evaluate("() => bench.playGames(490)")
        late, late_objects = _memory(page)
    note = f"Python's live objects: {late_objects:,}, against {early_objects:,}"
    met = late <= 1.1 * early
    return [Result("memory after 500 games", "MB", late, early, "after 10", "1.1x", met, note)]


def perfect(rig: Rig) -> list[Result]:
    in_browser, on_cpython, proved = [], [], 0
    with rig.game("") as page:
        page.evaluate("async () => { await probe.install_solver() }")
        for pool, board, guess in perfect_positions():
            asked = (
                compact(board_to_json(board) | {"guess": guess_to_json(guess)}),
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
            proved += json.loads(reply)["proved"]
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
