"""Running the app's steps: errors become notices, and the page is drawn after each."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from hangman.engine.errors import InputError
from hangman.text import tr
from hangman.ui.notices import Notices


class Tasks:
    def __init__(self, notices: Notices, redraw: Callable[[], None]) -> None:
        self._notices = notices
        self._redraw = redraw
        self._running: set[asyncio.Future[object]] = set()

    def run(self, step: Callable[[], Awaitable[object] | None]) -> None:
        """Take a step and show the result. If it must wait, show that too when it is done."""
        with self._reporting():
            self.spawn(step())

    def spawn(self, work: Awaitable[object] | None, latest: "Latest | None" = None) -> None:
        """With `latest`, the work is inside it from this moment, and not only once it starts."""

        def finish(task: asyncio.Future[object]) -> None:
            self._running.discard(task)
            if not task.cancelled():
                with self._reporting():
                    task.result()

        if work is not None:
            task = asyncio.ensure_future(work)
            self._running.add(task)  # the loop itself keeps only a weak reference
            task.add_done_callback(finish)
            if latest:
                latest.replace_with(task)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._notices.warn(error.text)
        except Exception as error:
            # Only the place is logged: the message could quote the secret.
            traceback.print_tb(error.__traceback__)
            kind = type(error).__name__
            self._notices.warn(
                tr("Something went wrong ({kind}). Reloading keeps your game.", kind=kind)
            )
        self._redraw()


class Latest:
    """Work of which only the latest counts: entering `with latest:` cancels whoever is inside."""

    def __init__(self) -> None:
        self._task: asyncio.Future[object] | None = None

    def replace_with(self, task: asyncio.Future[object] | None) -> None:
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        self._task = task

    def cancel(self) -> None:
        self.replace_with(None)

    def __enter__(self) -> None:
        self.replace_with(asyncio.current_task())

    def __exit__(self, *_: object) -> None:
        if self._task is asyncio.current_task():
            self._task = None
