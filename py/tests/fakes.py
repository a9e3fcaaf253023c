"""The whole app on CPython, with a Platform that lives in memory."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from hangman.app.keyboard import KeyPress
from hangman.app.ports import Address, Event, StorageError, Upload
from hangman.app.shell import App
from hangman.engine.errors import InputError
from hangman.solver.worker import think
from hangman_tools.build.pictures import pictures
from hangman_tools.build.words import word_catalogue, word_files
from network import MemoryTransport


@cache
def site():
    files = word_files()
    return files, word_catalogue(files) | {
        "pictures": pictures().catalogue,
        "rooms": {"broker": ""},
    }


class MemoryStorage:
    def __init__(self):
        self.items, self.boards, self.full, self.blocked = {}, {}, False, False

    def check(self, failing=False):
        if failing or self.blocked:
            raise StorageError

    def get(self, key):
        self.check()
        return self.items.get(key)

    def set(self, key, value):
        self.check(self.full)
        self.items[key] = value

    def remove(self, key):
        self.check()
        self.items.pop(key, None)

    def names(self):
        self.check()
        return list(self.items)


class MemoryVault:
    def __init__(self, storage):
        self._storage = storage

    async def everything(self):
        self._storage.check()
        return dict(self._storage.boards)

    async def set(self, key, value):
        self._storage.check(self._storage.full)
        self._storage.boards[key] = value

    async def remove(self, key):
        self._storage.boards.pop(key, None)


class FakePlatform:
    def __init__(self, url, storage, tab_storage, seed, network):
        self.network, self.transport = network, None
        query, _, fragment = url.removeprefix("?").partition("#")
        self.where = Address("https://example.test/play/", query, fragment)
        self.storage, self.tab_storage = storage, tab_storage
        self.vault = MemoryVault(storage)
        self.entropy = random.Random(seed).randbytes
        self.view, self.fields, self.saved, self.fetched = {}, {}, {}, []
        self.focused, self.offline = None, False

    def now(self):
        return self.network.time if self.network else 1_800_000_000.0

    def address(self):
        return self.where

    def set_address(self, query, fragment="", *, push=False):
        self.where = Address(self.where.page, query, fragment)

    def show(self, view):
        self.view = view

    def focus(self, element):
        self.focused = element

    def set_field(self, element, text):
        self.fields[element] = text

    def save_file(self, name, content):
        self.saved[name] = content

    async def copy(self, text):
        return True

    async def embed(self, page, element):
        self.fetched.append(page)

    async def install(self, bundle):
        self.fetched.append(bundle)

    async def connect(self, listener):
        if self.network is None:
            raise InputError("Couldn’t download PeerJS, which online rooms need.")
        self.transport = MemoryTransport(self.network, listener)
        return self.transport

    async def think(self, question, pool_text):
        if self.offline:
            raise InputError("The solver couldn’t start.")
        return think(question, pool_text)

    async def fetch(self, path):
        self.fetched.append(path)
        if self.offline:
            raise InputError(f"Couldn’t download {path}: the connection failed.")
        return site()[0][path]


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node.children or ()))


def upload(content, name="file"):
    async def read():
        return content

    return Upload(name, len(content), read)


LOOP = asyncio.new_event_loop()
# Playwright may already be running a loop of its own in the main thread.
APP_THREAD = ThreadPoolExecutor(1)


class Tab:
    """One open page. Every step runs until the app has nothing left to wait for."""

    def __init__(self, url="", storage=None, tab_storage=None, seed=0, network=None):
        self.storage, self.seed = storage or MemoryStorage(), seed
        self.platform = FakePlatform(
            url, self.storage, tab_storage or MemoryStorage(), seed, network
        )
        self.app = App(self.platform, site()[1])
        self.do(self.app.start)

    def do(self, step):
        async def settle():
            if asyncio.iscoroutine(result := step()):
                await result
            while self.app.session.tasks:
                await asyncio.gather(*self.app.session.tasks)
                await asyncio.sleep(0)

        APP_THREAD.submit(LOOP.run_until_complete, settle()).result()
        assert "Something went wrong" not in self.text("notice")
        return self

    def reload(self, url=None):
        url = self.platform.where.query if url is None else url
        platform = self.platform
        if platform.transport:
            platform.transport.stop()
        return Tab(url, self.storage, platform.tab_storage, self.seed + 1, platform.network)

    def act(self, action, value="", file=None, **fields):
        return self.do(lambda: self.app.act(action, Event(value, fields, file)))

    def type(self, keys, **modifiers):
        for key in keys:
            self.do(lambda key=key: self.app.press(KeyPress(key, **modifiers)))
        return self

    def pass_screen(self, secret, category="", **fields):
        return self.act("open", "friend").act(
            "pass-screen", secret=secret, category=category, **fields
        )

    def win(self):
        return self.act("call", word=self.word)

    def lose(self):
        alphabet = self.board.alphabet
        return self.type(key for key in alphabet.keys if key not in alphabet.fold(self.word))

    def text(self, element):
        return text_of(self.platform.view.get(element, ""))

    @property
    def state(self):
        return self.platform.view["game"].attributes["data-state"]

    @property
    def game(self):
        return self.app.solo.game

    @property
    def board(self):
        return self.app.session.table().board

    @property
    def word(self):
        return self.game.opening.word
