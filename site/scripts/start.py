"""What PyScript runs: unpack the engine's wheel, then start the game."""

import gc

import js

try:
    from sitecustomize import unpack

    # Not with micropip, which is large: it comes with the first later part, and installs those.
    for download in [js.fetch(wheel) for wheel in js.loader.wheels]:
        response = await download
        if not response.ok:
            raise OSError(f"{response.url}: {response.status}")
        unpack((await response.arrayBuffer()).to_bytes())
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
