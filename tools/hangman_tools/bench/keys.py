"""From a key press to its frame, read from Chromium's own trace.

A timer in the page can't do this: Chromium may lay out before an animation-frame callback, and it
holds messages back for a frame or so after input.
"""

import json
import random
import statistics
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from playwright.sync_api import Page

from hangman.engine.alphabet import ENGLISH
from hangman.engine.fields import Json
from hangman_tools.bench.rig import Result, Rig, percentile

KEY_PRESSES = 300
FRAME_MS = 1000 / 60
# Quick typing, with pauses that set the solver going, so some presses land while it runs.
PAUSES_MS = (120, 120, 120, 400)
RENDERING = ("UpdateLayoutTree", "Layout", "PrePaint", "Paint", "Layerize", "Commit")
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]


class Press(NamedTuple):
    """In milliseconds, up to the commit of the next frame: main-thread tasks, and the clock.

    `cpu` is the part of `work` for which the thread really ran, so a busy machine adds less to it.
    `rendering` is the part that is the browser's own: style, layout and paint.
    """

    work: float
    wall: float
    cpu: float
    rendering: float


def _time_covered(spans: list[tuple[int, int]], since: int, until: int) -> int:
    """Of sorted starts and lengths. One that lies inside another counts once."""
    covered = 0
    for start, length in spans[bisect_left(spans, (since, 0)) : bisect_left(spans, (until, 0))]:
        covered += max(0, start + length - max(start, since))
        since = max(since, start + length)
    return covered


def read_trace(events: list[Json]) -> tuple[list[Press], float]:
    """Each marked press, and the main thread's longest task."""
    marks = [
        e for e in events if e["name"] == "TimeStamp" and e["args"]["data"]["message"] == "guess"
    ]
    thread = marks[0]["pid"], marks[0]["tid"]
    timed = [e for e in events if (e["pid"], e["tid"]) == thread and "dur" in e]
    tasks = sorted((e["ts"], e["dur"]) for e in timed if e["name"] == "RunTask")
    ran: dict[int, float] = {
        e["ts"]: e.get("tdur") or e["dur"] for e in timed if e["name"] == "RunTask"
    }
    commits = sorted(e["ts"] for e in timed if e["name"] == "Commit")
    rendering = sorted((e["ts"], e["dur"]) for e in timed if e["name"] in RENDERING)
    starts = [start for start, _ in tasks]
    presses = []
    for mark in marks:
        commit = commits[bisect_right(commits, mark["ts"])]
        span = tasks[bisect_right(starts, mark["ts"]) - 1 : bisect_right(starts, commit)]
        work, wall = sum(length for _, length in span), sum(span[-1]) - span[0][0]
        cpu, drawn = (
            sum(ran[at] for at, _ in span),
            _time_covered(rendering, span[0][0], sum(span[-1])),
        )
        presses.append(Press(*(it / 1000 for it in (work, wall, cpu, drawn))))
    return presses, max(length for _, length in tasks) / 1000


def _play(page: Page) -> set[int]:
    """Returns which presses ended a game."""
    rng, pressed, endings = random.Random(1), 0, set()
    while pressed < KEY_PRESSES:
        untried = list(ENGLISH.keys)
        while page.get_attribute("#game", "data-state") == "playing":
            hinted = page.get_by_test_id("hint").text_content() or ""
            untried.remove(key := hinted if rng.random() < 0.5 else rng.choice(untried))
            page.keyboard.press(key)
            page.wait_for_timeout(rng.choice(PAUSES_MS))
            pressed += 1
        endings.add(pressed - 1)
        page.keyboard.press("Enter")
        page.wait_for_selector("#game[data-state=playing]")
    return endings


def keys(rig: Rig) -> list[Result]:
    with rig.game("?mode=evil&length=8&pool=raw") as page:
        page.check("#hint-switch")
        page.get_by_test_id("hint").wait_for()
        page.evaluate("() => bench.markGuesses()")
        rig.browser.start_tracing(page=page, categories=CATEGORIES)
        endings = _play(page)
        presses, longest = read_trace(json.loads(rig.browser.stop_tracing())["traceEvents"])
    results = []
    for kind, is_last, frames in (("goes on", False, 1), ("ends", True, 2)):
        alike = [press for n, press in enumerate(presses) if (n in endings) == is_last]
        slow = percentile([press.work for press in alike], 0.95)
        work, wall, cpu, rendering = map(statistics.median, zip(*alike, strict=True))
        note = (
            f"{len(alike)} presses; medians: {work:.1f} ms of work, {cpu:.1f} of processor time, "
            f"{rendering:.1f} of the browser's own rendering, and {wall:.1f} with the wait for "
            f"the frame; the run's longest task took {longest:.0f} ms"
        )
        name = f"key press to painted board when the game {kind}, 95th percentile"
        met = slow <= frames * FRAME_MS
        results.append(Result(name, "ms", slow, FRAME_MS, "one frame", f"{frames}x", met, note))
    return results
