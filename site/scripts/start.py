"""What PyScript runs: install the engine's wheel with micropip, then start the game."""

import gc

import js

# Importing makes many objects and little garbage, so collecting meanwhile only costs time.
gc.disable()
try:
    import pyodide_js

    await pyodide_js.loadPackage("micropip", messageCallback=lambda _: None)
    import micropip

    # By address and without dependencies, or micropip would look on PyPI.
    await micropip.install(list(js.loader.wheels), deps=False)
    from hangman.browser.language import load_language
    from hangman.browser.main import start
    from hangman.engine.errors import InputError

    try:
        await start()
    except InputError as error:
        js.loader.fail((await load_language()).say(error.text))
    else:
        gc.enable()
        js.loader.ready()
except Exception as error:
    js.loader.crash(str(error) or type(error).__name__)
    raise
