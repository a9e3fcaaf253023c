"""The commitment: SHA-256 of NONCE:WORD, shown before the first guess."""

import hashlib
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.chance import Entropy
from hangman.engine.codec import via
from hangman.engine.errors import InputError
from hangman.engine.secret import is_canonical
from hangman.text import tr

NONCE_BYTES = 32


def sha256(text: str) -> str | None:
    """The hash of the text as UTF-8, or None where hashing fails: the game must play on."""
    try:
        return hashlib.sha256(text.encode()).hexdigest()
    except Exception:
        return None


def is_hex64(text: str) -> bool:
    """Whether this has the form of a nonce or a hash."""
    return len(text) == 64 and not text.strip("0123456789abcdef")


def _hex64(text: str) -> str:
    if not is_hex64(text.lower()):
        raise InputError(tr("“{name}” is not 64 hex digits.", name=text[:20]))
    return text.lower()


# In JSON: a nonce or a hash, in either case.
Hex64 = Annotated[str, via(str, str, _hex64)]


def draw_nonce(entropy: Entropy) -> str:
    return entropy(NONCE_BYTES).hex()


class Commands(NamedTuple):
    """One check, for each kind of shell."""

    linux: str
    macos: str
    powershell: str


def hash_commands(text: str) -> Commands:
    """Commands that hash text which the caller has checked to be free of quotes."""
    # Console code pages can mangle a pasted accent, so PowerShell gets it as an escape.
    escaped = "".join(c if c.isascii() else f"$([char]0x{ord(c):x})" for c in text)
    return Commands(
        f"printf '%s' '{text}' | sha256sum",
        f"printf '%s' '{text}' | shasum -a 256",
        "(Get-FileHash -InputStream ([IO.MemoryStream]::new("
        f'[Text.Encoding]::UTF8.GetBytes("{escaped}")))).Hash.ToLower()',
    )


@dataclass(frozen=True, repr=False)
class Opening:
    """What opens a commitment. Nonce and word are checked, so they are safe in a shell command."""

    nonce: str
    word: str
    alphabet: Alphabet
    # Only if it differs from the word. The hash doesn't cover it; the audit checks it.
    spelling: str = ""

    def __post_init__(self) -> None:
        if not is_hex64(self.nonce):
            raise InputError(tr("The random key is not 64 lower-case hex digits."))
        if not is_canonical(self.word, self.alphabet):
            raise InputError(tr("The word is not a secret in canonical form."))

    @property
    def written(self) -> str:
        return self.spelling or self.word

    @property
    def commitment(self) -> str | None:
        return sha256(f"{self.nonce}:{self.word}")

    @property
    def commands(self) -> Commands:
        return hash_commands(f"{self.nonce}:{self.word}")
