"""A live lesson, with the whole app as the teacher's page and protocol clients as pupils.

It runs on CPython, in the browser and the network that the tests keep in memory.
"""

import importlib
import random
import sys
import time
from collections.abc import Callable
from typing import Any

from hangman.engine.board import Guess
from hangman.engine.codec import from_json
from hangman.model.lessons.grid import Grid
from hangman.room.guest import GuestSide
from hangman.runs.logs import log_of
from hangman.shipped_pools import pool_files
from hangman_tools.bench.rig import Result
from hangman_tools.errors import ToolError
from hangman_tools.paths import PROJECT

FEW, MANY, WORDS = 4, 40, 20
MOST_RATIO = 1.5
# In seconds from the start of the lesson.
RELOADS_AT = (60, 151, 242)
PACES = ("Together", "Own pace")
_LETTERS = "etaoinshrdlcumwfgypbvkjxqz"
_MOST_SECONDS = 3000
_WHERE = "in memory on CPython, through the real app and its HTML, not in a browser"


def _from_tests(module: str) -> Any:
    if (tests := str(PROJECT / "py" / "tests")) not in sys.path:
        sys.path.append(tests)
    return importlib.import_module(module)


class Classroom:
    """The teacher's page is held still while pupils act, so that its own time can be measured."""

    def __init__(self, size: int, pace: str) -> None:
        fakes, self._settle = _from_tests("fakes"), _from_tests("fakes.loop").settle
        self._network, self._rng = _from_tests("network").Network(), random.Random(size)
        words = random.Random(1).sample(pool_files()["family-any"].split(), WORDS)
        teacher = fakes.Tab("", fakes.Profile(network=self._network)).make_list("\n".join(words))
        self._teacher = teacher.on_list("Live lesson").wait(1).tick(pace)
        code, self._is_together = teacher.code, pace == PACES[0]
        self._pupils = {
            name: self._network.start(GuestSide, code, name)
            for name in (f"Pupil {number}" for number in range(size))
        }
        teacher.wait(5).press("Start").transport.is_frozen = True
        self.reloads = 0
        # By name and word, as the pupils' own sides saw and checked them.
        self.seen: dict[tuple[str, str], str] = {}
        self.guesses, self.seconds, self.answering, self.ticking = 0, 0, 0.0, 0.0

    @property
    def is_over(self) -> bool:
        if self.seconds > _MOST_SECONDS:
            raise ToolError("the lesson never ended")
        return all(pupil.room.ending for pupil in self._pupils.values())

    def _timed(self, step: Callable[[], object]) -> float:
        """Processor seconds for a step and all that follows from it: drawing, and storing."""
        marks: list[float] = []

        def start() -> None:
            marks.append(time.thread_time())
            step()

        self._settle(start)
        self._settle(lambda: marks.append(time.thread_time()))
        return marks[1] - marks[0]

    def _act(self, name: str, pupil: Any) -> None:
        if (round_ := pupil.room.guessing) is None:
            return
        if round_.opening:
            self.seen[name, round_.opening.word] = log_of(round_.board, is_helped=False)
            if not self._is_together:
                pupil.move_on()
        elif not (round_.board.is_over or round_.queued) and self._rng.random() < 0.5:
            untried = [key for key in _LETTERS if not round_.board.has_tried(Guess(key))]
            pupil.guess(Guess(self._rng.choice(untried[:4])))
            self.guesses += 1

    def second(self, *, reloads: bool = False) -> None:
        """A reload comes at the worst moment: guesses have been answered, but not yet saved."""
        teacher, transport = self._teacher, self._teacher.transport
        self.seconds += 1
        self._network.run()
        for name, pupil in self._pupils.items():
            self._act(name, pupil)
        if transport.held:
            self.answering += self._timed(transport.thaw)
        transport.is_frozen = True
        if reloads and transport.listener.is_live:  # a lesson that has ended has no room to reopen
            self.reloads += 1
            self._network.run()
            teacher.reload().transport.is_frozen = True
            return
        word = transport.listener.room.lesson.word
        self.ticking += self._timed(transport.listener.tick)
        pupils = self._pupils.values()
        if not transport.listener.is_live:
            return
        if word and word.written and all(it.room.guessing.opening for it in pupils):
            teacher.press("Next word" if word.place < WORDS else "Finish")
        elif not self._is_together and all(it.room.pupil.shows_summary for it in pupils):
            teacher.press("End the lesson").press("End it now")

    def results_kept(self) -> int:
        grid = from_json(Grid, *self._teacher.stored_grids)
        return sum(
            self.seen.get((attempt.name, entry.word)) == log
            for attempt in grid.attempts
            for entry, log in zip(grid.lesson.words.entries, attempt.logs, strict=True)
        )


def _cost(pace: str) -> list[Result]:
    rooms = few, many = Classroom(FEW, pace), Classroom(MANY, pace)
    while going := [room for room in rooms if not room.is_over]:
        for room in going:
            room.second()

    def result(what: str, seconds: Callable[[Classroom], float], note: str) -> Result:
        ours, baseline = (1000 * seconds(room) / room.guesses for room in (many, few))
        name = f"the teacher's time for a guess at {MANY} pupils, {pace.lower()}, {what}"
        target, met = f"at most {MOST_RATIO}x", ours <= MOST_RATIO * baseline
        return Result(name, "ms", ours, baseline, f"{FEW} pupils", target, met, note)

    ticks = [1000 * room.ticking / room.seconds for room in (many, few)]
    note = (
        f"{many.guesses:,} and {few.guesses:,} guesses, {_WHERE}; a guess is drawn and saved by "
        f"the next tick, once a second, which takes {ticks[0]:.1f} ms against {ticks[1]:.1f} ms"
    )
    return [
        result("drawing and saving included", lambda it: it.answering + it.ticking, note),
        result("messages alone", lambda it: it.answering, ""),
    ]


def results_through_reloads(pace: str, size: int = MANY) -> Result:
    room = Classroom(size, pace)
    while not room.is_over:
        room.second(reloads=room.seconds in RELOADS_AT)
    kept, played = room.results_kept(), size * WORDS
    name = f"results kept from {size} pupils by {WORDS} words, {pace.lower()}"
    note = f"{room.reloads} reloads of the teacher's page, each before a save; {_WHERE}"
    return Result(name, "results", kept, played, "played", "none lost", kept == played, note)


def lesson() -> list[Result]:
    return [result for pace in PACES for result in (*_cost(pace), results_through_reloads(pace))]
