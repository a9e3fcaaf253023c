"""A link as a file, for a school system that would cut it off."""

import html
import re

from hangman.text import Readable
from hangman.ui.context import Context


def file_name(title: str, extension: str) -> str:
    return re.sub(r"\W+", "-", title).strip("-") + f".{extension}"


def save_link(context: Context, title: Readable, link: str) -> None:
    """A page that holds only the link, since every device can open one."""
    language = context.platform.language
    name = language.say(title)
    page = (
        f'<!doctype html><html lang="{language.code}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>{html.escape(name)}</title>"
        f'<h1><a href="{html.escape(link)}">{html.escape(name)}</a></h1></html>'
    )
    context.platform.save_file(file_name(name, "html"), page.encode())
