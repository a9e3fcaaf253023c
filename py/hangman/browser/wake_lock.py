"""Keeping the screen on, where the browser allows it."""

import asyncio
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy


class WakeLock:
    """The browser lets go of it whenever the page is hidden, so it is taken again on return."""

    def __init__(self) -> None:
        self._is_wanted = False
        self._held: Any = None
        self._turn = asyncio.Lock()
        self._task: asyncio.Future[None] | None = None
        self._on_visibility = create_proxy(lambda _: self.want(self._is_wanted))

    def want(self, is_on: bool) -> None:
        self._is_wanted = is_on
        js.document.addEventListener("visibilitychange", self._on_visibility)  # added only once
        self._task = asyncio.ensure_future(self._follow())

    async def _follow(self) -> None:
        async with self._turn:
            held, self._held = self._held, None
            with suppress(JsException):  # as in battery saving
                if held:
                    await held.release()
                if self._is_wanted and not js.document.hidden and hasattr(js.navigator, "wakeLock"):
                    self._held = await js.navigator.wakeLock.request("screen")
