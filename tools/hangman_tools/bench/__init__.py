"""`hangman bench`: ours against each baseline, interleaved in one run, mostly in Chromium."""

import json
import sys

from hangman_tools.errors import ToolError

BENCHMARKS = ("start", "evil", "keys", "memory", "perfect", "lists", "lesson")


def run_benchmarks(only: list[str] | None, as_json: bool, rounds: int | None = None) -> int:
    try:
        from hangman_tools.bench import in_play, keys, lesson, lists, start_up
        from hangman_tools.bench.rig import open_rig
    except ModuleNotFoundError as error:
        raise ToolError(f"the benchmarks need {error.name}: install the [bench] extra") from None

    measures = (
        start_up.start,
        in_play.evil,
        keys.keys,
        in_play.memory,
        in_play.perfect,
        lists.lists,
    )
    wanted, results, browser = set(only or BENCHMARKS), [], "No browser"
    if wanted != {"lesson"}:
        with open_rig(rounds) as rig:
            for name, measure in zip(BENCHMARKS[:-1], measures, strict=True):
                if name in wanted:
                    print(f"Measuring: {name} ...", file=sys.stderr)
                    results += measure(rig)
            browser = f"Chromium {rig.browser.version}"
    if "lesson" in wanted:
        print("Measuring: lesson ...", file=sys.stderr)
        results += lesson.lesson()
    if as_json:
        print(json.dumps({"browser": browser, "results": [r.to_json() for r in results]}, indent=1))
    else:
        print(browser, *(result.describe() for result in results), sep="\n")
    return 0
