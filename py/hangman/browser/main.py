"""Starting the app in the page."""

import json

import js

from hangman.browser.events import Events
from hangman.browser.language import load_language
from hangman.browser.platform import Browser
from hangman.ui.app import App


async def start() -> None:
    index = json.loads(js.document.getElementById("site-index").textContent)
    browser = Browser(index, await load_language())
    app = App(browser, index)
    await app.start()
    Events(app, browser.page).connect(browser.other_tabs)
