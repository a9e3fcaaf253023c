"""A game record: a small file from which anyone can recheck a game."""

import json
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from hangman.engine.board import MAX_CLUES, Clues, Start
from hangman.engine.codec import FLAT, LATER, SPARSE, UNSAVED, from_json, most, one_of, to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, check_format, parse_file
from hangman.engine.secret import MAX_ENTRIES, is_canonical
from hangman.proof.audit import Claim
from hangman.proof.commitment import Hex64
from hangman.proof.cut import Cut
from hangman.text import Readable, tr

FORMAT = "honest-hangman-record"
VERSION = 2
# Room for the words of the largest word list. Any other record is a few kilobytes.
MAX_BYTES = 6_000_000
HOSTS = ("classic", "evil", "perfect")
PRIVATE = "private"
_OF_A_FIXED_WORD = ("commitment", "nonce", "cut", "refused", "robot")
# A round that stops at a refused message is online, and ends before its word is accepted.
_NOT_WITH_REFUSED = ("pool", "cut", "word", "nonce", "spelling")
_FIELDS = {
    *("format", "version", "host", "rules", "alphabet", "shape", "marks", "clues", "outcome"),
    *("pool", "commitment", "nonce", "word", "spelling", "cut", "unproved", "refused", "robot"),
}
OUTCOMES = ("won", "lost", "playing")


class PoolNote(NamedTuple):
    """A public pool goes by its name. The words of a word list or a puzzle come along."""

    name: Annotated[str, most(60)]
    sha256: Hex64 | None
    words: Annotated[tuple[str, ...], most(MAX_ENTRIES), SPARSE] = ()


@dataclass(frozen=True)
class Record:
    """The clues are not yet on the board: whether they can be is part of the check."""

    host: Annotated[str, one_of(HOSTS)]
    start: Annotated[Start, FLAT]
    clues: Clues
    outcome: Annotated[str, one_of(OUTCOMES)]
    word: str | None
    nonce: Hex64 | None = None
    commitment: Hex64 | None = None
    pool: PoolNote | None = None
    cut: Cut | None = None
    spelling: Annotated[str, LATER] = ""
    # The turns on which Perfect answered as Evil. None for other hosts, and in version 1.
    unproved: Annotated[tuple[int, ...] | None, most(MAX_CLUES)] = None
    # What an online host said that stopped the round.
    refused: Claim | None = None
    # The robot's word file, if the robot was guessing.
    robot: Annotated[PoolNote | None, SPARSE] = None
    has_unknown_fields: Annotated[bool, UNSAVED] = False

    @property
    def hashes(self) -> dict[Readable, str]:
        """What was on screen before the first guess, for the reader to compare."""
        pool = self.pool
        named = {
            tr("Hash of the hidden word"): self.commitment,
            tr("Hash of the cut"): self.cut.commitment if self.cut else None,
            tr("Hash of the words ({name})", name=pool and pool.name): pool and pool.sha256,
        }
        return {name: digest for name, digest in named.items() if digest}


def write_record(record: Record) -> bytes:
    data = {"format": FORMAT, "version": VERSION} | to_json(record)
    data["spelling"] = record.spelling if record.spelling not in ("", record.word) else None
    # One field a line, and one clue a line.
    lines = [f' "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in data.items()]
    return ("{\n" + ",\n".join(lines).replace("}, {", "},\n  {") + "\n}\n").encode()


def _states_any(data: Json, *names: str) -> bool:
    return any(data.get(name) is not None for name in names)


def _check_unproved(record: Record, version: int) -> None:
    """Version 1 may leave it out. If it is there it counts, whatever the version."""
    if (marked := record.unproved) is None:
        if record.host == "perfect" and version > 1:
            raise InputError(tr("“{name}” is missing.", name="unproved"))
    elif record.host != "perfect":
        raise InputError(tr("Only Perfect has “unproved” turns."))
    elif [*marked] != [turn for turn in range(1, len(record.clues) + 1) if turn in marked]:
        raise InputError(tr("“unproved” must list turns of the game, in order and once each."))


def _check_pool(record: Record, words: tuple[str, ...], name: str) -> None:
    start = record.start
    if name != PRIVATE or record.host != "evil":
        raise InputError(tr("Only Evil, on a word list or a puzzle, brings its own words."))
    if not all(len(it) == len(start.shape) and is_canonical(it, start.alphabet) for it in words):
        raise InputError(tr("One of its “words” is not a word of the right length."))


def _read(data: Json) -> Record:
    check_format(data, FORMAT, VERSION)
    record = from_json(Record, data)
    if record.word is not None and not is_canonical(record.word, record.start.alphabet):
        raise InputError(tr("“word” is not a secret in canonical form."))
    if record.cut and record.cut.number is None:
        raise InputError(tr("“{name}” is missing.", name="number"))
    # Whatever a record states must be checked, or a forgery could borrow a real game's hash.
    if record.host != "classic" and _states_any(data, *_OF_A_FIXED_WORD):
        raise InputError(tr("A host that dodges has no hidden word, random key or cut."))
    if record.pool and "words" in data["pool"]:
        _check_pool(record, record.pool.words, record.pool.name)
    if record.refused and _states_any(data, *_NOT_WITH_REFUSED):
        raise InputError(tr("Only an online round that stopped before its word has “refused”."))
    _check_unproved(record, data["version"])
    return replace(record, has_unknown_fields=not data.keys() <= _FIELDS)


def refuse_if_oversized(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            tr("That is no game record: it is over {size} MB.", size=MAX_BYTES // 10**6)
        )


def read_record(content: bytes) -> Record:
    refuse_if_oversized(len(content))
    try:
        return _read(parse_file(content))
    except InputError as error:
        raise InputError(tr("That is no game record I can read. {why}", why=error.text)) from None
