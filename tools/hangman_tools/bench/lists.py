"""The main thread's longest task with a long word list, and the time to restore many lists."""

import json
import statistics
import tempfile
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import openpyxl
from playwright.sync_api import Page

from hangman.engine.codec import to_json
from hangman.engine.fields import Json
from hangman.engine.spelling import Entry
from hangman.runs.word_list import WordList
from hangman.shipped_pools import pool_files
from hangman.storage.backup import FORMAT
from hangman.storage.texts import VERSION
from hangman_tools.bench.keys import CATEGORIES
from hangman_tools.bench.rig import Result, Rig

SETTLING_MS = 1000
# By the number of entries.
LIMITS_MS = {5_000: 100, 50_000: 300}
_IS_READ = """(summary) => !document.getElementById("board-reading").textContent
  && document.querySelector("#board-preview h3")?.textContent.includes(summary)"""

RESTORED = (50, 500)
RESTORE_ROUNDS = 3
_RESTORE = """(backup) => new Promise((resolve) => {
  const picker = document.querySelector("#screen-options input[type=file]");
  const notice = document.getElementById("notice"), files = new DataTransfer();
  const start = performance.now();
  new MutationObserver(() => {
    if (notice.textContent.includes("Backup imported.")) resolve(performance.now() - start);
  }).observe(notice, { childList: true, subtree: true });
  files.items.add(new File([backup], "backup.json"));
  picker.files = files.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
})"""


class Longest(NamedTuple):
    """In milliseconds: by the clock, and in the thread's own time, which a busy machine spares."""

    wall: float
    cpu: float


def longest_tasks(events: list[Json]) -> dict[str, Longest]:
    """For each step, from its mark in the trace to the next."""
    marks = sorted((e for e in events if e["name"] == "TimeStamp"), key=lambda e: e["ts"])
    thread, starts = (marks[0]["pid"], marks[0]["tid"]), [mark["ts"] for mark in marks]
    longest = {mark["args"]["data"]["message"]: Longest(0, 0) for mark in marks}
    for task in events:
        is_ours = task["name"] == "RunTask" and (task["pid"], task["tid"]) == thread
        if is_ours and "dur" in task and (after := bisect_right(starts, task["ts"])):
            step = marks[after - 1]["args"]["data"]["message"]
            wall, cpu = task["dur"] / 1000, task.get("tdur", 0) / 1000
            longest[step] = Longest(max(longest[step].wall, wall), max(longest[step].cpu, cpu))
    return longest


def _write_workbook(path: Path, size: int) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["Word", "Clue"])
    # Real words, since the importer works the language out from their spelling.
    words = (pool_files()["raw-8"] + pool_files()["raw-9"]).split()
    for number, word in enumerate(words[:size]):
        sheet.append([word, f"what is meant by number {number}"])
    book.save(path)


def _steps(page: Page, path: Path, size: int) -> Iterator[str]:
    """Each step's name, and then the step."""

    def wait_until_read(summary: str) -> None:
        page.wait_for_function(_IS_READ, arg=f"{size:,} entries in {summary}", polling=200)

    def save() -> None:
        page.click("#board-save")
        page.wait_for_selector("#board-list li")
        page.wait_for_timeout(500)  # for what follows a save, such as reading the trash

    yield "reading"
    page.set_input_files("#board-home input[type=file][data-change^=word_lists]", path)
    wait_until_read("English")
    yield "a new alphabet"
    page.select_option("#board-alphabet", "fr")
    wait_until_read("French")
    yield "typing"
    for field in ("#board-word-2", "#board-name"):
        page.focus(field)
        page.keyboard.type("xyz", delay=150)
    page.click(".pager button:last-child")
    yield "saving"
    save()
    yield "reopening"
    page.click("#board-list .menu:has([data-action='word_lists:edit']) summary")
    page.click("[data-action='word_lists:edit']")
    wait_until_read("French")
    yield "saving over it"
    page.fill("#board-word-1", "mended")
    save()


def _measure(rig: Rig, path: Path, size: int) -> dict[str, Longest]:
    with rig.cold_page() as page:
        page.goto(rig.ours.url + "?page=boards")
        page.wait_for_selector("#game:not([data-state=loading])")
        page.wait_for_timeout(SETTLING_MS)
        rig.browser.start_tracing(page=page, categories=CATEGORIES)
        for step in _steps(page, path, size):
            page.evaluate("(step) => console.timeStamp(step)", step)
        return longest_tasks(json.loads(rig.browser.stop_tracing())["traceEvents"])


def _time_to_restore(rig: Rig, count: int) -> float:
    words = pool_files()["family-any"].split()
    entries = [Entry(word, f"a clue of {len(word)} letters") for word in words]
    boards = [WordList(name=f"List {n}", entries=(*entries[n : n + 30],)) for n in range(count)]
    backup = {"format": FORMAT, "version": VERSION, "boards": [to_json(it) for it in boards]}
    with rig.cold_page() as page:
        page.goto(rig.ours.url + "?page=boards")  # so that the lists' screen must follow too
        page.wait_for_selector("#game:not([data-state=loading])")
        page.click("#nav-home")
        page.click("#go-options")
        page.wait_for_selector("#language:enabled")
        return float(page.evaluate(_RESTORE, json.dumps(backup)))


def _restoring(rig: Rig) -> Result:
    rounds = [[_time_to_restore(rig, count) for count in RESTORED] for _ in range(RESTORE_ROUNDS)]
    few, many = (statistics.median(times) for times in zip(*rounds, strict=True))
    name, against = (f"restoring {count} lists of 30 words" for count in reversed(RESTORED))
    return Result(name, "ms", many, few, against, "at most 10x", many <= 10 * few)


def lists(rig: Rig) -> list[Result]:
    results = []
    for size, limit in LIMITS_MS.items():
        with tempfile.TemporaryDirectory() as folder:
            _write_workbook(path := Path(folder) / "long.xlsx", size)
            steps = _measure(rig, path, size)
        longest = max(it.wall for it in steps.values())
        each = ", ".join(f"{step} {it.wall:.0f} ({it.cpu:.0f})" for step, it in steps.items())
        name = f"longest main-thread task, an xlsx of {size:,} entries with clues"
        note = f"by step, with the thread's own time in brackets: {each}"
        met = longest <= limit
        results.append(Result(name, "ms", longest, limit, "the limit", f"{limit} ms", met, note))
    return [*results, _restoring(rig)]
