"""A worker: a second Python, started on first use."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import js

from hangman.browser.interop import listen, plain, present
from hangman.engine.fields import Json


class PythonWorker:
    """It calls one function. With `idle_seconds`, it gives its memory back when left that long."""

    def __init__(
        self, script: str, runtime: str, module: str, call: str, idle_seconds: float = 0
    ) -> None:
        self._script = script
        self._setup = {"runtime": runtime, "module": module, "call": call}
        self._setup["touchPoints"] = js.navigator.maxTouchPoints
        self._idle_seconds = idle_seconds
        self._worker: Any = None
        self._one_at_a_time = asyncio.Lock()
        self._reply: asyncio.Future[Any] | None = None
        self._on_working: Callable[[], None] | None = None
        self._ending: asyncio.TimerHandle | None = None

    def _settle(self, event: Any) -> None:
        data = present(getattr(event, "data", None))
        if hasattr(data, "isWorking"):
            if self._on_working:
                self._on_working()
        elif self._reply and not self._reply.done():
            self._reply.set_result(getattr(data, "answer", None))

    def _end(self) -> None:
        self._worker.terminate()
        self._worker = None

    async def _exchange(self, message: Json) -> Any:
        loop = asyncio.get_event_loop()
        if self._ending:
            self._ending.cancel()
        if self._worker is None:
            self._worker = js.Worker.new(self._script, plain({"type": "module"}))
            listen(self._worker, "message", self._settle)
            listen(self._worker, "error", self._settle)
        self._reply = loop.create_future()
        self._worker.postMessage(plain(self._setup | message))
        if (answer := await self._reply) is None:
            self._end()  # the next question tries afresh
        elif self._idle_seconds:
            self._ending = loop.call_later(self._idle_seconds, self._end)
        return answer

    async def ask(
        self,
        wheels: Sequence[str],
        given: Sequence[str | bytes],
        on_working: Callable[[], None] | None = None,
    ) -> Any:
        """The function's answer, or None if it couldn't be had."""
        await self._one_at_a_time.acquire()
        # Whoever asked may give up, but the next question must still wait for this reply.
        exchange = asyncio.ensure_future(self._exchange({"wheels": wheels, "given": given}))
        exchange.add_done_callback(lambda _: self._one_at_a_time.release())
        self._on_working = on_working
        try:
            return await asyncio.shield(exchange)
        finally:
            if self._on_working is on_working:
                self._on_working = None
