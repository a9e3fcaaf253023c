"""A game record: a small file from which anyone can recheck a game."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from hangman.engine.board import Board, Clue
from hangman.engine.encoding import (
    MAX_CLUES,
    board_to_json,
    clues_from_json,
    empty_board_from_json,
    guess_from_json,
    guess_to_json,
)
from hangman.engine.errors import InputError
from hangman.engine.fields import (
    Json,
    check_format,
    listed,
    one_of,
    optional,
    parse_file,
    required,
    short_text,
)
from hangman.engine.secret import MAX_ENTRIES, is_canonical
from hangman.proof.audit import Claim
from hangman.proof.commitment import is_hex64
from hangman.proof.cut import Cut
from hangman.text import Readable, tr

FORMAT = "honest-hangman-record"
VERSION = 2
# Room for the words of the largest word list. Any other record is a few kilobytes.
MAX_BYTES = 6_000_000
HOSTS = ("classic", "evil", "perfect")
PRIVATE = "private"
_OF_A_FIXED_WORD = ("commitment", "nonce", "cut", "refused")
# A round that stops at a refused message is online, and ends before its word is accepted.
_NOT_WITH_REFUSED = ("pool", "cut", "word", "nonce", "spelling")
_FIELDS = {
    *("format", "version", "host", "rules", "alphabet", "shape", "marks", "clues", "outcome"),
    *("pool", "commitment", "nonce", "word", "spelling", "cut", "unproved", "refused"),
}
OUTCOMES = ("won", "lost", "playing")


class PoolNote(NamedTuple):
    """A public pool goes by its name. The words of a word list or a puzzle come along."""

    name: str
    sha256: str | None
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Record:
    """The clues are not yet on the board: whether they can be is part of the check."""

    host: str
    start: Board
    clues: tuple[Clue, ...]
    outcome: str
    word: str | None
    nonce: str | None = None
    commitment: str | None = None
    pool: PoolNote | None = None
    cut: Cut | None = None
    spelling: str = ""
    # The turns on which Perfect answered as Evil. None for other hosts, and in version 1.
    unproved: tuple[int, ...] | None = None
    # What an online host said that stopped the round.
    refused: Claim | None = None
    has_unknown_fields: bool = False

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


def _claim_to_json(claim: Claim) -> Json:
    return board_to_json(replace(claim.start, clues=claim.clues)) | {
        "commitment": claim.commitment,
        "awaited": claim.awaited and guess_to_json(claim.awaited),
        "revealed": claim.revealed and {"nonce": claim.revealed[0], "word": claim.revealed[1]},
    }


def write_record(record: Record) -> bytes:
    start, pool = record.start, record.pool
    data = {"format": FORMAT, "version": VERSION, "host": record.host}
    data |= board_to_json(replace(start, clues=record.clues))
    data |= {
        "outcome": record.outcome,
        "pool": pool and {name: value for name, value in pool._asdict().items() if value != ()},
        "commitment": record.commitment,
        "nonce": record.nonce,
        "word": record.word,
        "spelling": record.spelling if record.spelling not in ("", record.word) else None,
        "cut": record.cut and record.cut.to_json(),
        "unproved": record.unproved,
        "refused": record.refused and _claim_to_json(record.refused),
    }
    # One field a line, and one clue a line.
    lines = [f' "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in data.items()]
    return ("{\n" + ",\n".join(lines).replace("}, {", "},\n  {") + "\n}\n").encode()


def _hex(data: Json, name: str) -> str | None:
    value = optional(data, name, str)
    if value is not None and not is_hex64(value.lower()):
        raise InputError(tr("“{name}” is not 64 hex digits.", name=name))
    return value and value.lower()


def _pool_note(data: Json, start: Board) -> PoolNote:
    words = listed(data, "words", str, MAX_ENTRIES) if "words" in data else []
    if not all(len(w) == len(start.shape) and is_canonical(w, start.alphabet) for w in words):
        raise InputError(tr("One of its “words” is not a word of the right length."))
    return PoolNote(short_text(data, "name", 60), _hex(data, "sha256"), tuple(words))


def _claim(data: Json) -> Claim:
    awaited, revealed = optional(data, "awaited", dict), optional(data, "revealed", dict)
    return Claim(
        empty_board_from_json(data),
        clues_from_json(data),
        _hex(data, "commitment"),
        guess_from_json(awaited) if awaited else None,
        (required(revealed, "nonce", str), required(revealed, "word", str)) if revealed else None,
    )


def _states_any(data: Json, *names: str) -> bool:
    return any(data.get(name) is not None for name in names)


def _unproved(data: Json, host: str, turns: int) -> tuple[int, ...] | None:
    """Version 1 may leave it out. If it is there it counts, whatever the version."""
    if not _states_any(data, "unproved") and (host != "perfect" or data["version"] == 1):
        return None
    if host != "perfect":
        raise InputError(tr("Only Perfect has “unproved” turns."))
    marked = listed(data, "unproved", int, MAX_CLUES)
    if marked != [turn for turn in range(1, turns + 1) if turn in marked]:
        raise InputError(tr("“unproved” must list turns of the game, in order and once each."))
    return tuple(marked)


def _read(data: Json) -> Record:
    check_format(data, FORMAT, VERSION)
    start, word = empty_board_from_json(data), optional(data, "word", str)
    if word is not None and not is_canonical(word, start.alphabet):
        raise InputError(tr("“word” is not a secret in canonical form."))
    pool, cut = optional(data, "pool", dict), optional(data, "cut", dict)
    if cut is not None:
        required(cut, "number", int)
        cut = cut | {name: _hex(cut, name) for name in ("salt", "commitment")}
    # Whatever a record states must be checked, or a forgery could borrow a real game's hash.
    host = one_of(data, "host", HOSTS)
    if host != "classic" and _states_any(data, *_OF_A_FIXED_WORD):
        raise InputError(tr("A host that dodges has no hidden word, random key or cut."))
    if pool is not None and "words" in pool and (pool.get("name") != PRIVATE or host != "evil"):
        raise InputError(tr("Only Evil, on a word list or a puzzle, brings its own words."))
    refused, clues = optional(data, "refused", dict), clues_from_json(data)
    if refused is not None and _states_any(data, *_NOT_WITH_REFUSED):
        raise InputError(tr("Only an online round that stopped before its word has “refused”."))
    return Record(
        host,
        start,
        clues,
        one_of(data, "outcome", OUTCOMES),
        word,
        _hex(data, "nonce"),
        _hex(data, "commitment"),
        None if pool is None else _pool_note(pool, start),
        None if cut is None else Cut.from_json(cut),
        optional(data, "spelling", str) or "",
        _unproved(data, host, len(clues)),
        None if refused is None else _claim(refused),
        not data.keys() <= _FIELDS,
    )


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
