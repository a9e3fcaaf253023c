"""Word lists in a link's fragment, which no server sees. It hides words from a glance, no more."""

import base64
import re
import zlib

from hangman.engine.errors import InputError
from hangman.engine.fields import compact, parse_file
from hangman.model.word_list import WordList
from hangman.text import tr

VERSION = 2
MAX_LENGTH = 100_000
MAX_EXPANDED = 5_000_000
TOO_BIG = tr("This word list is too big for a link. Export it as CSV and send that instead.")
CUT_OFF = tr("This link is cut off or damaged. Ask for it again, and copy all of it.")


def encode(word_list: WordList) -> str:
    content = compact(word_list.to_json()).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    if len(packed) > MAX_LENGTH or len(content) > MAX_EXPANDED:
        raise InputError(TOO_BIG)
    # Version 1 opens in every release, but can't hold both “well” and “we'll”.
    has_twins = len({entry.word for entry in word_list.entries}) < len(word_list.entries)
    return f"{VERSION if has_twins else 1}.{packed}"


def decode(text: str) -> WordList:
    # Mail wraps a long link, and a sentence may leave its full stop on the end.
    match = re.match(r"([0-9]{1,6})\.([A-Za-z0-9_-]+)", "".join(text[: 2 * MAX_LENGTH].split()))
    if match is None:
        raise InputError(CUT_OFF)
    if int(match[1]) > VERSION:
        raise InputError(
            tr("This link is from a newer version of the game. Reload, and try again.")
        )
    unzipper = zlib.decompressobj()
    try:
        content = unzipper.decompress(base64.urlsafe_b64decode(match[2] + "=="), MAX_EXPANDED + 1)
    except (ValueError, zlib.error):
        raise InputError(CUT_OFF) from None
    if len(content) > MAX_EXPANDED or len(match[2]) > MAX_LENGTH:
        raise InputError(tr("This link holds more than a link may."))
    if not unzipper.eof:
        raise InputError(CUT_OFF)
    try:
        return WordList.from_json(parse_file(content)).checked()
    except InputError as error:
        raise InputError(
            tr("This link holds no word list that I can read. {cause}", cause=error.text)
        ) from None
