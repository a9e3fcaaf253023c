"""Saying when the interface is not in the language that was asked for."""

from hangman.text import tr
from hangman.ui.addresses import parameters
from hangman.ui.context import Context
from hangman.ui.ports import Address


def _base(tag: str) -> str:
    return tag.strip().lower().replace("_", "-").partition("-")[0]


def check_language(context: Context, address: Address) -> str:
    """The loader has made the choice. Returns the part of the query that is worth keeping."""
    asked, shown = parameters(address.query).get("lang", ""), context.platform.language.code
    wish = asked or context.choices.preferences.language
    if not wish or _base(wish) == _base(shown):
        return f"lang={shown}" if asked else ""
    if _base(wish) in map(_base, context.site.languages):
        context.notices.warn(tr("Your language couldn’t be downloaded, so this is in English."))
    elif asked:
        context.notices.warn(
            tr("There is no language “{code}” here, so this is in English.", code=asked[:20])
        )
    return ""
