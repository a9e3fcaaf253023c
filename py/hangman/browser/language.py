"""The interface's language, which the loader has already chosen and downloaded."""

import io

import js

from hangman.text import SOURCE_LANGUAGE, Language


async def load_language() -> Language:
    compiled = await js.loader.catalogue()
    if not compiled:
        return SOURCE_LANGUAGE
    import gettext  # English never downloads it

    catalogue = gettext.GNUTranslations(io.BytesIO(compiled.to_bytes()))
    return Language(catalogue, js.document.documentElement.lang)


def help_page() -> str:
    return str(js.loader.helpPage())
