"""Word lists in a link's fragment, which no server sees. It hides words from a glance, no more."""

import base64
import re
import zlib

from hangman.engine.codec import from_json, to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, compact, parse_file
from hangman.runs.word_list import WordList
from hangman.text import tr

VERSION = 2
MAX_LENGTH = 100_000
MAX_EXPANDED = 5_000_000
TOO_BIG = tr("This word list is too big for a link. Export it as CSV and send that instead.")
FROM_LATER = tr("This link is from a newer version of the game. Reload, and try again.")
CUT_OFF = tr("This link is cut off or damaged. Ask for it again, and copy all of it.")


def pack(value: object, version: int) -> str:
    content = compact(to_json(value)).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    if len(packed) > MAX_LENGTH or len(content) > MAX_EXPANDED:
        raise InputError(TOO_BIG)
    return f"{version}.{packed}"


def _split(text: str) -> tuple[int, bytes]:
    # Mail wraps a long link, and a sentence may leave its full stop, or more, on the end.
    match = re.match(r"([0-9]{1,6})\.([A-Za-z0-9_-]+)", "".join(text[: 2 * MAX_LENGTH].split()))
    if match is None:
        raise InputError(CUT_OFF)
    digits = match[2][: -1 if len(match[2]) % 4 == 1 else None]
    return int(match[1]), base64.urlsafe_b64decode(digits + "==")


def unpack(text: str, newest: int) -> Json:
    (version, packed), unzipper = _split(text), zlib.decompressobj()
    if version > newest:
        raise InputError(FROM_LATER)
    try:
        content = unzipper.decompress(packed, MAX_EXPANDED + 1)
    except zlib.error:
        raise InputError(CUT_OFF) from None
    if len(content) > MAX_EXPANDED or len(packed) - len(unzipper.unused_data) > MAX_LENGTH * 3 // 4:
        raise InputError(tr("This link holds more than a link may."))
    if not unzipper.eof:
        raise InputError(CUT_OFF)
    return parse_file(content)


def readable_start(text: str) -> str:
    """The first little of a link that `unpack` refuses."""
    try:
        return zlib.decompressobj().decompress(_split(text)[1], 40).decode(errors="ignore")
    except (InputError, zlib.error):
        return ""


def encode(word_list: WordList) -> str:
    return pack(word_list, VERSION)


def decode(text: str) -> WordList:
    data = unpack(text, VERSION)
    try:
        return from_json(WordList, data).checked()
    except InputError as error:
        raise InputError(
            tr("This link holds no word list that I can read. {cause}", cause=error.text)
        ) from None
