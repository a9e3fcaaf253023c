"""One event loop for every tab. It runs until nothing more can happen without the test."""

import asyncio
import selectors
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

# A step may sleep this long in all. The clock jumps, so no real time passes.
_MOST_SECONDS = 2


class _Idle(selectors.SelectSelector):
    def select(self, timeout=None):
        if timeout is None or LOOP.clock + timeout > LOOP.deadline:
            LOOP.stop()
        else:
            LOOP.clock += timeout
        return []


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = self.deadline = 0.0
        self.tasks_made, self.errors = 0, []
        super().__init__(_Idle())

    def time(self):
        return self.clock

    def create_task(self, *arguments, **options):
        self.tasks_made += 1
        return super().create_task(*arguments, **options)

    def call_exception_handler(self, context):
        self.errors.append(context.get("exception") or AssertionError(context["message"]))


LOOP = _Loop()
# Playwright may already be running a loop of its own in the main thread.
_THREAD = ThreadPoolExecutor(1)


def settle(step):
    """Take a step, as a browser's event would, and then all that follows from it."""
    LOOP.deadline, LOOP.errors = LOOP.clock + _MOST_SECONDS, []
    LOOP.call_soon(step)
    _THREAD.submit(LOOP.run_forever).result()
    if LOOP.errors:
        raise LOOP.errors[0]


@contextmanager
def together(*tabs):
    """The steps inside all begin before any tab can finish anything that makes it wait."""
    steps = []
    for tab in tabs:
        tab._queued = steps
    yield
    for tab in tabs:
        tab._queued = None
    tabs[0]._do(lambda: [step() for step in steps])


class Gate:
    """Work waits here while the gate is shut."""

    def __init__(self):
        self._is_open = asyncio.Event()
        self._is_open.set()

    def __enter__(self):
        self._is_open.clear()

    def __exit__(self, *_):
        settle(self._is_open.set)

    async def passed(self):
        await asyncio.sleep(0)  # nothing outside the page answers at once
        await self._is_open.wait()
