"""Hiding a stored secret from a casual look, and no more: the pad is stored alongside."""

import base64

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, compact, parse_object, required
from hangman.text import tr

_PAD_BYTES = 32


def _xor(content: bytes, pad: bytes) -> bytes:
    stream = (pad * (len(content) // len(pad) + 1))[: len(content)]
    return (int.from_bytes(content) ^ int.from_bytes(stream)).to_bytes(len(content))


def mask(data: Json, entropy: Entropy) -> Json:
    """A document's `masked` field."""
    pad = entropy(_PAD_BYTES)
    return {"masked": base64.b64encode(pad + _xor(compact(data).encode(), pad)).decode()}


def unmask(document: Json) -> Json:
    masked = required(document, "masked", str)
    try:
        raw = base64.b64decode(masked)
        return parse_object(_xor(raw[_PAD_BYTES:], raw[:_PAD_BYTES]).decode())
    except (ValueError, ZeroDivisionError):
        raise InputError(tr("The masked part is damaged.")) from None
