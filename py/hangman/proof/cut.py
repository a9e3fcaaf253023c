"""Cutting the deck: the page's sealed offset plus the player's number picks the word."""

from dataclasses import dataclass

from hangman.engine.errors import InputError
from hangman.proof.commitment import Commands, Hex64, hash_commands, is_hex64, sha256
from hangman.text import tr

# Small enough for a shell's arithmetic and for JSON's numbers.
MAX_DIGITS = 15


def read_number(typed: str) -> int:
    digits = "".join(c for c in typed if not c.isspace() and c not in ",'’_")
    if not (digits.isdecimal() and len(digits) <= MAX_DIGITS):
        raise InputError(
            tr("Type a whole number, 0 or more, of up to {most} digits.", most=MAX_DIGITS)
        )
    return int(digits)


@dataclass(frozen=True, repr=False)
class Cut:
    """`commitment` is the hash shown before the player gave `number`."""

    salt: Hex64
    offset: int
    commitment: Hex64 | None
    number: int | None = None

    def __post_init__(self) -> None:
        if not is_hex64(self.salt):
            raise InputError(tr("The cut's salt is not 64 lower-case hex digits."))
        if not all(0 <= number < 10**MAX_DIGITS for number in (self.offset, self.number or 0)):
            raise InputError(tr("The cut's offset or number is out of range."))

    @classmethod
    def sealed(cls, salt: str, offset: int) -> "Cut":
        return cls(salt, offset, sha256(f"{salt}:{offset}"))

    def index(self, size: int) -> int:
        """Which word of the pool, counting from 0."""
        return (self.offset + (self.number or 0)) % size

    @property
    def hash_commands(self) -> Commands:
        return hash_commands(f"{self.salt}:{self.offset}")

    def word_commands(self, file: str, size: int) -> Commands:
        index = f"({self.offset} + {self.number}) % {size}"
        sed = f'sed -n "$(( {index} + 1 ))p" {file}'
        return Commands(sed, sed, f"(Get-Content {file})[{index}]")
