"""`hangman bench`: ours against each baseline, interleaved in one run, mostly in Chromium."""

import json
import sys
from collections.abc import Callable
from functools import partial

from hangman_tools.errors import ToolError

BENCHMARKS = ("start", "evil", "keys", "memory", "perfect", "robot", "lists", "storage", "lesson")


def run_benchmarks(only: list[str] | None, as_json: bool, rounds: int | None = None) -> int:
    try:
        from hangman_tools.bench import in_play, keys, lesson, lists, robot, start_up, storage
        from hangman_tools.bench.rig import Result, open_rig
    except ModuleNotFoundError as error:
        raise ToolError(f"the benchmarks need {error.name}: install the [bench] extra") from None

    measures = (
        start_up.start,
        in_play.evil,
        keys.keys,
        in_play.memory,
        in_play.perfect,
        robot.robot,
        lists.lists,
        storage.storage,
    )
    wanted, browser = set(only or BENCHMARKS), "No browser"
    results: list[Result] = []
    # As each part ends, so that a later one's failure loses nothing.
    say = partial(print, file=sys.stderr if as_json else sys.stdout, flush=True)

    def run(name: str, measure: Callable[[], list[Result]]) -> None:
        if name in wanted:
            print(f"Measuring: {name} ...", file=sys.stderr)
            for result in measure():
                say(result.describe())
                results.append(result)

    if wanted != {"lesson"}:
        with open_rig(rounds) as rig:
            say(browser := f"Chromium {rig.browser.version}")
            for name, measure in zip(BENCHMARKS[:-1], measures, strict=True):
                run(name, partial(measure, rig))
    run("lesson", lesson.lesson)
    if as_json:
        print(json.dumps({"browser": browser, "results": [r.to_json() for r in results]}, indent=1))
    return 0
