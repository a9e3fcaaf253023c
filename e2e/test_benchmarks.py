"""Every part of `hangman bench` runs to its end, at a size too small to measure anything."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial, partialmethod

import pytest
from playwright.sync_api import BrowserType

from hangman_tools import browsers
from hangman_tools.bench import (
    BENCHMARKS,
    in_play,
    keys,
    lesson,
    lists,
    rig,
    robot,
    run_benchmarks,
    start_up,
    storage,
)
from warm_start import QUICK_START

TINY = {
    BrowserType: {
        name: partialmethod(getattr(BrowserType, name), args=[QUICK_START])
        for name in ("launch", "launch_persistent_context")
    },
    rig: {"PATIENCE_MS": 60_000},
    browsers: {"chromium": browsers.lightest_chromium},
    start_up: {"ROUNDS": 1, "SETTLING_MS": 0, "LINES": [start_up.Line(1000, 0)]},
    in_play: {"ROUNDS": 1, "FEW_GAMES": 1, "MANY_GAMES": 2, "POSITIONS": 2},
    keys: {"KEY_PRESSES": 1, "PAUSES_MS": (40,)},
    lists: {"LIMITS_MS": {120: 100}, "RESTORED": (1, 2), "RESTORE_ROUNDS": 1, "SETTLING_MS": 0},
    robot: {"GAMES": 3, "GAMES_IN_BROWSER": 1, "EVERY": 20},
    storage: {"FEW": 1, "MANY": 2, "PUPILS": 1, "ROUNDS": 1},
    lesson: {
        "FEW": 1,
        "MANY": 2,
        "WORDS": 2,
        "RELOADS_AT": (5, 60),
        "results_through_reloads": partial(lesson.results_through_reloads, size=1),
    },
}


@pytest.fixture(autouse=True)
def tiny(monkeypatch):
    for module, sizes in TINY.items():
        for name, size in sizes.items():
            monkeypatch.setattr(module, name, size)


def bench(*parts, as_json):
    # Playwright can't start twice in one thread, and other tests may have started it in this one.
    with ThreadPoolExecutor() as thread:
        return thread.submit(run_benchmarks, list(parts), as_json).result()


@pytest.mark.parametrize("part", BENCHMARKS)
def test_a_part_ends_with_only_json_on_stdout(part, capsys):
    assert bench(part, as_json=True) == 0
    printed = capsys.readouterr()
    measures = [result["measure"] for result in json.loads(printed.out)["results"]]
    assert measures and all(measure in printed.err for measure in measures)


def test_a_part_that_fails_leaves_the_earlier_ones_printed(monkeypatch, capsys):
    monkeypatch.setattr(keys, "keys", lambda _: [rig.Result("the first", "ms", 1, 2, "another")])
    monkeypatch.setattr(lists, "lists", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        bench("keys", "lists", as_json=False)
    assert "the first" in capsys.readouterr().out
