"""Opening Results, and writing a backup, with few assignments and with many."""

import json
import random
import statistics
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from playwright.sync_api import Page

from hangman.engine.codec import to_json
from hangman.engine.spelling import Entry
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.grid import HOMEWORK, Grid
from hangman.runs.lesson import Lesson
from hangman.runs.word_list import WordList
from hangman.shipped_pools import pool_files
from hangman.storage.backup import FORMAT
from hangman.storage.texts import VERSION
from hangman_tools.bench.rig import Result, Rig

FEW, MANY, PUPILS, WORDS = 5, 200, 30, 20
ROUNDS, MOST_RATIO = 5, 1.5
_UNTIL_THE_GRID_SHOWS = """() => new Promise((resolve) => {
  const start = performance.now(), grid = document.getElementById("results-grid");
  new MutationObserver(() => resolve(performance.now() - start)).observe(grid, { childList: true });
  document.getElementById("go-results").click();
})"""
_UNTIL_IT_IS_SAVED = """() => new Promise((resolve) => {
  const start = performance.now();
  HTMLAnchorElement.prototype.click = () => resolve(performance.now() - start);
  document.querySelector("#screen-options [data-action='backups:export']").click();
})"""


def _grid(number: int) -> Grid:
    words = random.Random(number).sample(pool_files()["family-7"].split(), WORDS)
    lesson = Lesson(WordList(name=f"Week {number}", entries=tuple(map(Entry, words))))
    logs = tuple("".join(dict.fromkeys(word)) for word in words)
    attempts = tuple(Attempt(f"Pupil {pupil}", f"{pupil:016}", logs) for pupil in range(PUPILS))
    return Grid(lesson.id, HOMEWORK, 1_800_000_000 + number, lesson, attempts)


def _open(page: Page, url: str) -> None:
    page.goto(url + "?page=options")
    page.wait_for_selector("#language:enabled")
    page.wait_for_timeout(500)  # for the sweep


@contextmanager
def _browser_with(rig: Rig, count: int) -> Iterator[Page]:
    backup = {
        "format": FORMAT,
        "version": VERSION,
        "results": [to_json(_grid(n)) for n in range(count)],
    }
    with rig.cold_page() as page:
        _open(page, rig.ours.url)
        file = {
            "name": "b.json",
            "mimeType": "application/json",
            "buffer": json.dumps(backup).encode(),
        }
        page.set_input_files("#screen-options input[type=file]", file)  # type: ignore[arg-type]
        page.wait_for_selector("#notice :text('Backup imported.')")
        yield page


def _times(page: Page, url: str) -> tuple[float, float]:
    """From a fresh page each time, which has read no grid yet."""
    _open(page, url)
    opening = page.evaluate(_UNTIL_THE_GRID_SHOWS)
    _open(page, url)
    return opening, page.evaluate(_UNTIL_IT_IS_SAVED)


def storage(rig: Rig) -> list[Result]:
    with ExitStack() as stack:
        pages = [stack.enter_context(_browser_with(rig, count)) for count in (FEW, MANY)]
        rounds = [
            [it for page in pages for it in _times(page, rig.ours.url)]
            for _ in range(rig.rounds or ROUNDS)
        ]
    open_few, save_few, open_many, save_many = map(statistics.median, zip(*rounds, strict=True))
    size, against = f"{MANY} assignments of {PUPILS} pupils and {WORDS} words", f"{FEW} assignments"
    most = MANY / FEW
    return [
        Result(
            f"opening Results, {size}",
            "ms",
            open_many,
            open_few,
            against,
            f"at most {MOST_RATIO}x",
            open_many <= MOST_RATIO * open_few,
        ),
        Result(
            f"writing a backup, {size}",
            "ms",
            save_many,
            save_few,
            against,
            f"at most {most:g}x",
            save_many <= most * save_few,
        ),
    ]
