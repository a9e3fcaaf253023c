"""Starting the app in the page."""

import json

import js

from hangman.browser.events import Events
from hangman.browser.language import load_language
from hangman.browser.platform import Browser
from hangman.engine.errors import InputError
from hangman.ui.app import App


async def start() -> None:
    index = json.loads(js.document.getElementById("site-index").textContent)
    browser = Browser(index, await load_language())
    app = App(browser, index)
    try:
        await app.start()
    except InputError as error:
        raise InputError(browser.language.say(error.text)) from None
    Events(app, browser.page).connect()
