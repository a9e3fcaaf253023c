"""Boards in a link's fragment, which no server sees. It hides words from a glance, no more."""

import base64
import re
import zlib

from hangman.app.boards.word_board import WordBoard
from hangman.engine.errors import InputError
from hangman.engine.fields import compact, parse_file

VERSION = 1
MAX_LENGTH = 100_000
MAX_EXPANDED = 5_000_000
TOO_BIG = "This board is too big for a link. Export it as CSV and send that instead."
CUT_OFF = "This link is cut off or damaged. Ask for it again, and copy all of it."


def pack(board: WordBoard) -> str:
    content = compact(board.to_json()).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    if len(packed) > MAX_LENGTH or len(content) > MAX_EXPANDED:
        raise InputError(TOO_BIG)
    return f"{VERSION}.{packed}"


def unpack(text: str) -> WordBoard:
    # Mail wraps a long link, and a sentence may leave its full stop on the end.
    match = re.match(r"([0-9]{1,6})\.([A-Za-z0-9_-]+)", "".join(text[: 2 * MAX_LENGTH].split()))
    if match is None:
        raise InputError(CUT_OFF)
    if int(match[1]) > VERSION:
        raise InputError("This link is from a newer version of the game. Reload, and try again.")
    unzipper = zlib.decompressobj()
    try:
        content = unzipper.decompress(base64.urlsafe_b64decode(match[2] + "=="), MAX_EXPANDED + 1)
    except (ValueError, zlib.error):
        raise InputError(CUT_OFF) from None
    if len(content) > MAX_EXPANDED or len(match[2]) > MAX_LENGTH:
        raise InputError("This link holds more than a link may.")
    if not unzipper.eof:
        raise InputError(CUT_OFF)
    try:
        return WordBoard.from_json("", parse_file(content)).checked()
    except InputError as error:
        raise InputError(f"This link holds no board that I can read. {error}") from None
