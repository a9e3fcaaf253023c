"""What the app is given in place of a browser."""

import asyncio
import random
from functools import cache

from fakes.dom import parse
from fakes.loop import LOOP, Gate
from fakes.page import Page
from fakes.storage import Database, KeyValues, Store
from hangman.engine.errors import InputError
from hangman.importer.worker import answer
from hangman.solver.worker import think
from hangman.storage.document import DATABASES
from hangman.text import Language, Text
from hangman.ui.ports import Address
from hangman_tools.build.pages import render
from hangman_tools.build.room_settings import RoomSettings
from hangman_tools.build.site_index import content_index
from hangman_tools.build.words import word_files
from network import MemoryTransport

PAGE = "https://example.test/play/"


@cache
def site():
    """The site's files by path, and its index."""
    files = word_files()
    index = content_index(files, RoomSettings("https://matchmaker.example.test/"))
    return files, index | {"languages": ["de", "es"]}


@cache
def _document(name):
    return parse(render(name, site()[1]))


def address_of(url):
    query, _, fragment = url.removeprefix(PAGE).removeprefix("?").partition("#")
    return Address(PAGE, query, fragment)


class Profile:
    """One person's browser: what its tabs share. The same seed deals the same words."""

    def __init__(self, local=(), lists=(), seed=0, network=None):
        self.local, self.lists, self.trash = Store(local), Store(lists), Store()
        self.network, self.is_offline, self.days_later = network, False, 0
        self.shared, self.has_share_sheet, self.heard, self.voices = [], False, [], {"en"}
        self.results, self.drafts, self.printed = Store(), Store(), []
        self.grants_persistence, self.is_persistent, self.reader_held = False, False, Gate()
        self.has_full_screen = True
        self.language = "en"  # the loader's choice
        self.browser_languages = ["en-US", "en"]
        self.missing = set()  # downloads that fail even when online
        self.downloads_held, self.solver_held = Gate(), Gate()
        self.seeds, self.open_pages, self.lock = random.Random(seed), [], asyncio.Lock()

    @property
    def databases(self):
        return {
            "lists": self.lists,
            "results": self.results,
            "files": self.drafts,
            "trash": self.trash,
        }

    def _stores(self):
        return self.local, self.lists, self.trash, self.results, self.drafts

    def fill_up(self, is_full=True):
        for store in self._stores():
            store.is_full = is_full

    def block(self, is_blocked=True):
        for store in self._stores():
            store.is_blocked = is_blocked


class MemoryPlatform:
    """One page load. `effects` logs all that it does to the world outside the page."""

    def __init__(self, profile, session, history, is_reload):
        self._profile, self._history, self._is_reload = profile, history, is_reload
        self.effects, self.downloads, self.saved_files = [], [], {}
        self.language = Language(code=profile.language)  # its text stays English
        self.browser_languages = profile.browser_languages
        self.page = Page(_document("index.html"), self.language)
        self.storage = KeyValues(profile.local, self.effects, "local", self.tell_other_tabs)
        self.tab_storage = KeyValues(session, self.effects, "tab")
        self._databases = {
            DATABASES[area]: Database(store, self.effects, area)
            for area, store in profile.databases.items()
        }
        self._random = random.Random(profile.seeds.random())
        self.focused = self.transport = self.clipboard = self.on_storage = None
        self.is_closed, self._installed, self.warns_before_leaving = False, set(), False
        self.is_kept_awake = False
        profile.open_pages.append(self)

    def close(self):
        """Whatever is still running in the page can no longer reach anything."""
        self._profile.open_pages.remove(self)
        self._history = list(self._history)
        for part in (self, self.storage, self.tab_storage, *self._databases.values()):
            part.is_closed = True
        if self.transport:
            self.transport.stop()

    def tell_other_tabs(self, key):
        for other in self._profile.open_pages:
            if other is not self and other.on_storage:
                LOOP.call_soon(other.on_storage, key)

    def storage_lock(self):
        return self._profile.lock

    def database(self, name):
        return self._databases[name]

    def entropy(self, count):
        self.effects.append("entropy")
        return self._random.randbytes(count)

    def now(self):
        network = self._profile.network
        return (
            1_800_000_000.0 + self._profile.days_later * 86_400 + (network.time if network else 0)
        )

    def address(self):
        return self._history[-1]

    def set_address(self, query, fragment="", *, push=False):
        self.effects.append("address")
        if (address := Address(PAGE, query, fragment)) != self.address():
            self._history[len(self._history) - (not push) :] = [address]

    def reload(self):
        self.effects.append("reload")

    def is_reload(self):
        return self._is_reload

    def warn_before_leaving(self, is_on):
        self.warns_before_leaving = is_on

    def keep_awake(self, is_on):
        self.is_kept_awake = is_on

    def show(self, view):
        self.page.show(view)

    def focus(self, element):
        self.effects.append(f"focus {element}")
        if (target := self.page.by_id(element)) and self.page.shows(target):
            self.focused = target

    def set_field(self, element, value):
        self.effects.append(f"field {element}")
        self.page.by_id(element).value = value

    def save_file(self, name, content):
        self.saved_files[name] = content

    async def copy(self, text):
        self.clipboard = text
        return True

    async def share(self, text):
        self._profile.shared.append(text)
        return self._profile.has_share_sheet

    def has_full_screen(self):
        return self._profile.has_full_screen

    def switch_full_screen(self, is_on=None):
        self.effects.append("full screen")

    def print_page(self):
        self._profile.printed.append(self.page.by_id("worksheet").text())

    def play_tune(self, name):
        self._profile.heard.append(name)

    async def speak(self, text, language):
        if language in self._profile.voices:
            self._profile.heard.append(text)
        return language in self._profile.voices

    async def _download(self, name):
        self.effects.append(f"download {name}")
        self.downloads.append(name)
        await self._profile.downloads_held.passed()
        if self._profile.is_offline or self.is_closed or name in self._profile.missing:
            raise InputError(Text(f"Couldn’t download {name}: the connection failed."))

    async def embed_help(self, element):
        if not (holder := self.page.by_id(element)).children:
            await self._download("about.html")
            main = next(it for it in _document("about.html").walk() if it.tag == "main")
            holder.children = [main.copy(holder)]

    async def install(self, bundle):
        if bundle not in self._installed:
            await self._download(bundle)
            self._installed.add(bundle)

    async def fetch(self, path):
        await self._download(path)
        return site()[0][path]

    async def connect(self, listener):
        await self._download("PeerJS")
        self.transport = MemoryTransport(self._profile.network, listener)
        return self.transport

    async def read_list(self, request, bundles, on_working):
        for bundle in ("reader", *bundles):
            await self.install(bundle)
        on_working()
        await self._profile.reader_held.passed()
        return answer(request)

    async def is_storage_kept(self, *, ask):
        self._profile.is_persistent |= ask and self._profile.grants_persistence
        return self._profile.is_persistent

    async def think(self, question, pool_text):
        self.effects.append("think")
        await self._profile.solver_held.passed()
        if self._profile.is_offline or self.is_closed:
            raise InputError(Text("The solver couldn’t start."))
        return think(question, pool_text)
