"""What PyScript runs: make the engine's wheel importable, then start the game."""

import gc
import sys

import js

try:
    from sitecustomize import WheelInMemory

    # Not with micropip, which is large: it comes with the first later part, and installs those.
    for download in [js.fetch(wheel) for wheel in js.loader.wheels]:
        response = await download
        if not response.ok:
            raise OSError(f"{response.url}: {response.status}")
        sys.meta_path.insert(0, WheelInMemory((await response.arrayBuffer()).to_bytes()))
    from hangman.browser.language import load_language
    from hangman.browser.main import start
    from hangman.engine.errors import InputError

    try:
        await start()
    except InputError as error:
        js.loader.fail((await load_language()).say(error.text))
    else:
        gc.freeze()  # what is here now stays, so no collection need visit it
        gc.enable()
        js.loader.ready()
except Exception as error:
    js.loader.crash(str(error) or type(error).__name__)
    raise
