"""Starting the app in the page."""

import json

import js

from hangman.browser.events import Events
from hangman.browser.language import load_language
from hangman.browser.platform import Browser
from hangman.engine import codec
from hangman.engine.alphabet import ENGLISH
from hangman.storage.documents import DOCUMENTS
from hangman.ui.app import App


def warm_up() -> None:
    """Work that every start would repeat, done once for the memory image. There is no page yet."""
    ENGLISH.key_for("a")  # builds its tables
    for document in DOCUMENTS:
        codec.prepare(document.type)


async def start() -> None:
    index = json.loads(js.document.getElementById("site-index").textContent)
    browser = Browser(index, await load_language())
    app = App(browser, index)
    await app.start()
    Events(app, browser.page).connect(browser.other_tabs)
