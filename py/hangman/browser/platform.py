"""The Platform that a real browser gives."""

import asyncio
import importlib
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, create_proxy

from hangman.browser.interop import plain, present
from hangman.browser.language import help_page
from hangman.browser.page import Page
from hangman.browser.storage import IndexedDatabase, WebStorage, storage_lock
from hangman.browser.wake_lock import WakeLock
from hangman.browser.worker import PythonWorker
from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.text import Language, tr
from hangman.ui.ports import Address
from hangman.ui.views.markup import View

if TYPE_CHECKING:
    from hangman.room.transport import Listener, Transport

_DOWNLOAD_SECONDS = 60
_READER_IDLE_SECONDS = 300


def _absolute(path: str) -> str:
    return str(js.URL.new(path, js.location.href).href)


def _object_to_leaving(event: Any) -> None:
    event.preventDefault()


class Browser:
    def __init__(self, index: Json, language: Language) -> None:
        self._index = index
        self._installed: set[str] = set()
        self._installing = asyncio.Lock()
        self._on_leaving = create_proxy(_object_to_leaving)
        self._wake_lock = WakeLock()
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.storage_lock = storage_lock
        self.other_tabs = js.BroadcastChannel.new("hangman")
        self.language = language
        self.browser_languages = list(js.navigator.languages)
        self.page = Page(language)
        where = self._in_app("python-worker.js"), _absolute(index["runtime"])
        self._solver = PythonWorker(*where, "hangman.solver.worker", "think")
        self._reader = PythonWorker(
            *where, "hangman.importer.worker", "answer", _READER_IDLE_SECONDS
        )

    def database(self, name: str) -> IndexedDatabase:
        return IndexedDatabase(name)

    def tell_other_tabs(self, key: str) -> None:
        self.other_tabs.postMessage(key)

    def entropy(self, count: int) -> bytes:
        return bytes(js.crypto.getRandomValues(js.Uint8Array.new(count)).to_bytes())

    def now(self) -> float:
        return time.time()

    def address(self) -> Address:
        location = js.location
        return Address(location.origin + location.pathname, location.search[1:], location.hash[1:])

    def set_address(self, query: str, fragment: str = "", *, push: bool = False) -> None:
        if self.address()[1:] != (query, fragment):
            url = js.location.pathname + (query and f"?{query}") + (fragment and f"#{fragment}")
            (js.history.pushState if push else js.history.replaceState)(None, "", url)

    def reload(self) -> None:
        js.location.reload()

    def is_reload(self) -> bool:
        visits = js.performance.getEntriesByType("navigation")
        return any(visit.type != "navigate" for visit in visits)

    def warn_before_leaving(self, is_on: bool) -> None:
        js.window.onbeforeunload = self._on_leaving if is_on else None

    def keep_awake(self, is_on: bool) -> None:
        self._wake_lock.want(is_on)

    def show(self, view: View) -> None:
        self.page.show(view)

    def focus(self, element: str) -> None:
        if target := present(js.document.getElementById(element)):
            if folded := present(target.closest("details")):
                folded.open = True
            target.focus(plain({"preventScroll": True}))
            target.scrollIntoView(plain({"block": "nearest"}))

    def set_field(self, element: str, value: str) -> None:
        js.document.getElementById(element).value = value

    def save_file(self, name: str, content: bytes) -> None:
        link = js.document.createElement("a")
        link.href = url = js.URL.createObjectURL(js.Blob.new(plain([content])))
        link.download = name
        link.click()
        asyncio.get_event_loop().call_later(_DOWNLOAD_SECONDS, js.URL.revokeObjectURL, url)

    async def copy(self, text: str) -> bool:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            return self._copy_by_selection(text)
        return True

    async def share(self, text: str) -> bool:
        try:
            await js.navigator.share(plain({"text": text}))
        except (JsException, AttributeError) as error:
            return getattr(error, "name", "") == "AbortError"  # the player closed the sheet
        return True

    def print_page(self) -> None:
        js.print()

    def has_full_screen(self) -> bool:
        return bool(getattr(js.document, "fullscreenEnabled", False))

    def switch_full_screen(self, is_on: bool | None = None) -> None:
        is_full = bool(getattr(js.document, "fullscreenElement", None))
        if is_full and not is_on:
            js.document.exitFullscreen()
        elif is_on is not False and self.has_full_screen():
            js.document.documentElement.requestFullscreen()

    def play_tune(self, name: str) -> None:
        from hangman.browser.sound import play_tune

        play_tune(name)

    async def speak(self, text: str, language: str) -> bool:
        from hangman.browser.sound import speak

        return await speak(text, language)

    def _copy_by_selection(self, text: str) -> bool:
        """Plain http, as on a classroom's network, has no clipboard API."""
        focused, field = js.document.activeElement, js.document.createElement("textarea")
        field.value, field.className, field.readOnly = text, "unseen", True
        js.document.body.append(field)
        field.select()
        copied = bool(js.document.execCommand("copy"))
        field.remove()
        focused.focus()
        return copied

    async def embed_help(self, element: str) -> None:
        holder = js.document.getElementById(element)
        if not holder.hasChildNodes():
            document = js.DOMParser.new().parseFromString(
                (await self.fetch(help_page())).decode(), "text/html"
            )
            holder.replaceChildren(*document.querySelector("main").children)

    def _in_app(self, name: str) -> str:
        return _absolute(f"{self._index['app']}/{name}")

    async def install(self, bundle: str) -> None:
        await asyncio.shield(self._install(bundle))  # never half installed, whoever gives up

    async def _micropip(self) -> Any:
        """It comes with the rest of the standard library, when a later part is first wanted."""
        if missing := [w for w in self._index["bundles"]["library"] if w not in self._installed]:
            for wheel in await asyncio.gather(*(self.fetch(self._in_app(w)) for w in missing)):
                importlib.import_module("sitecustomize").unpack(wheel)
            self._installed.update(missing)
        return importlib.import_module("micropip")

    async def _install(self, bundle: str) -> None:
        async with self._installing:
            wheels = [w for w in self._index["bundles"][bundle] if w not in self._installed]
            try:
                micropip = await self._micropip()
                # By address and without dependencies, or micropip would look on PyPI.
                await micropip.install([self._in_app(wheel) for wheel in wheels], deps=False)
            except Exception:
                raise InputError(
                    tr("Couldn’t download that part of the game. Check your connection.")
                ) from None
            self._installed.update(wheels)

    def _wheels(self, *bundles: str) -> list[str]:
        wheels = (wheel for name in ("core", *bundles) for wheel in self._index["bundles"][name])
        return [self._in_app(wheel) for wheel in dict.fromkeys(wheels)]

    async def think(self, question: str, pool_text: str) -> str:
        if (
            answer := await self._solver.ask(self._wheels("solver"), [question, pool_text])
        ) is None:
            raise InputError(tr("The solver couldn’t start."))
        return str(answer)

    async def read_list(
        self, request: bytes, bundles: Sequence[str], on_working: Callable[[], None]
    ) -> Sequence[bytes]:
        wheels = self._wheels("library", "reader", *bundles)
        pieces = await self._reader.ask(wheels, [request], on_working)
        if pieces is None:
            raise InputError(tr("The list reader couldn’t run. Check your connection."))
        return [piece.to_bytes() for piece in pieces]

    async def is_storage_kept(self, *, ask: bool) -> bool:
        try:
            storage = js.navigator.storage
            return bool(await (storage.persist() if ask else storage.persisted()))
        except (JsException, AttributeError):  # plain http has no such promise to give
            return False

    async def connect(self, listener: "Listener") -> "Transport":
        from hangman.browser.peer import PeerTransport, load_peerjs

        await load_peerjs(self._in_app("peerjs.min.js"))
        return PeerTransport(self._index["rooms"], listener)

    async def fetch(self, path: str) -> bytes:
        try:
            response = await js.fetch(path)
            if response.ok:
                return bytes((await response.arrayBuffer()).to_bytes())
        except JsException:
            raise InputError(
                tr("Couldn’t download {file}: the connection failed.", file=path)
            ) from None
        raise InputError(
            tr(
                "Couldn’t download {file}: the server answered {status}.",
                file=path,
                status=response.status,
            )
        )
