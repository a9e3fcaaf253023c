"""The solver's worker: a second Python, started on first use."""

import asyncio
from typing import Any

import js

from hangman.browser.interop import listen, plain
from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.text import tr


class SolverWorker:
    def __init__(self, script: str, setup: Json) -> None:
        self._script = script
        self._setup = setup
        self._worker: Any = None
        self._one_at_a_time = asyncio.Lock()
        self._reply: asyncio.Future[str | None] | None = None

    def _settle(self, event: Any) -> None:
        answer = getattr(event, "data", None)
        if self._reply and not self._reply.done():
            self._reply.set_result(answer if isinstance(answer, str) else None)

    async def _exchange(self, question: str, pool_text: str) -> str | None:
        if self._worker is None:
            self._worker = js.Worker.new(self._script, plain({"type": "module"}))
            listen(self._worker, "message", self._settle)
            listen(self._worker, "error", self._settle)
        self._reply = asyncio.get_event_loop().create_future()
        self._worker.postMessage(plain(self._setup | {"question": question, "pool": pool_text}))
        if (answer := await self._reply) is None:
            self._worker.terminate()
            self._worker = None  # the next question tries afresh
        return answer

    async def ask(self, question: str, pool_text: str) -> str:
        await self._one_at_a_time.acquire()
        # Whoever asked may give up, but the next question must still wait for this reply.
        exchange = asyncio.ensure_future(self._exchange(question, pool_text))
        exchange.add_done_callback(lambda _: self._one_at_a_time.release())
        if (answer := await asyncio.shield(exchange)) is None:
            raise InputError(tr("The solver couldn’t start."))
        return answer
