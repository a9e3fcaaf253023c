"""Runs in the page after start.py, so that benchmarks can call the engine as it was built."""

import gc
import importlib
import json
import time

import js
from pyodide.ffi import create_proxy

from hangman import Board, EvilHost, Guess, Pool, Rules, play
from hangman.browser.interop import plain
from hangman.engine.hint import safest_letter


def evil_game(text: str) -> str:
    """A whole game by the hint's letter, from the file's text: the index is built each time."""
    started = time.perf_counter()
    pool = Pool(text)
    board, host = Board("_" * pool.length, Rules(26)), EvilHost(pool)
    while not board.is_over and (hint := safest_letter(board, pool)):
        board = play(board, host, Guess(hint.letter))
    elapsed = time.perf_counter() - started
    letters = "".join(clue.guess.text for clue in board.clues)
    return json.dumps({"ms": elapsed * 1000, "letters": letters, "word": board.pattern})


async def install_solver() -> None:
    site_index = json.loads(js.document.getElementById("site-index").textContent)
    for wheel in site_index["bundles"]["solver"]:
        response = await js.fetch(f"{site_index['app']}/{wheel}")
        importlib.import_module("sitecustomize").unpack((await response.arrayBuffer()).to_bytes())


def timed_thought(question: str, pool_text: str) -> str:
    think = importlib.import_module("hangman.solver.worker").think
    started = time.perf_counter()
    reply = think(question, pool_text)
    return json.dumps({"ms": (time.perf_counter() - started) * 1000, "reply": reply})


def python_memory() -> str:
    gc.collect()
    heap = importlib.import_module("pyodide_js")._module.HEAP8.length
    return json.dumps({"heap": heap, "objects": len(gc.get_objects()) + gc.get_freeze_count()})


_PROBES = (evil_game, install_solver, timed_thought, python_memory)
js.probe = plain({probe.__name__: create_proxy(probe) for probe in _PROBES})
