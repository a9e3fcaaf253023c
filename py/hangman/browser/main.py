"""Starting the app in the page."""

import json

import js

from hangman.app.shell import App
from hangman.browser.browser import Browser
from hangman.browser.events import Events


async def start() -> None:
    catalogue = json.loads(js.document.getElementById("catalogue").textContent)
    app = App(Browser(catalogue), catalogue)
    await app.start()
    Events(app).connect()
