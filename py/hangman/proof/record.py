"""A game record: a small file from which anyone can recheck a game."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from hangman.engine.board import Board, Clue
from hangman.engine.encoding import board_to_json, clues_from_json, empty_board_from_json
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
from hangman.proof.audit import (
    NEVER_REVEALED,
    Verdict,
    check_cut,
    check_dodging,
    check_opening,
    contradicted,
    overall,
    recheck,
)
from hangman.proof.commitment import Opening, is_hex64, sha256
from hangman.proof.cut import Cut
from hangman.text import Readable, tr, tr_in

FORMAT = "honest-hangman-record"
VERSION = 1
# Room for the words of the largest private board. Any other record is a few kilobytes.
MAX_BYTES = 6_000_000
HOSTS = ("classic", "evil", "perfect")
PRIVATE = "private"
_OF_A_FIXED_WORD = ("commitment", "nonce", "cut")
OUTCOMES = ("won", "lost", "playing")


class PoolNote(NamedTuple):
    """A public pool goes by its name. A private board's words come along."""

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

    @property
    def hashes(self) -> dict[Readable, str]:
        """What was on screen before the first guess, for the reader to compare."""
        pool = self.pool
        named = {
            tr_in("which hash", "commitment"): self.commitment,
            tr_in("which hash", "cut"): self.cut.commitment if self.cut else None,
            tr("pool ({name})", name=pool and pool.name): pool.sha256 if pool else None,
        }
        return {name: digest for name, digest in named.items() if digest}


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
        raise InputError(tr("The pool holds something that is not a word of the right length."))
    return PoolNote(short_text(data, "name", 60), _hex(data, "sha256"), tuple(words))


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
    if host != "classic" and any(data.get(name) is not None for name in _OF_A_FIXED_WORD):
        raise InputError(tr("A host that dodges has no commitment, nonce or cut."))
    if pool is not None and "words" in pool and (pool.get("name") != PRIVATE or host != "evil"):
        raise InputError(tr("Only Evil on a private board brings its own words."))
    return Record(
        host,
        start,
        clues_from_json(data),
        one_of(data, "outcome", OUTCOMES),
        word,
        _hex(data, "nonce"),
        _hex(data, "commitment"),
        None if pool is None else _pool_note(pool, start),
        None if cut is None else Cut.from_json(cut),
        optional(data, "spelling", str) or "",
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


def _pool_words(record: Record, public_pool: str | None) -> list[str] | Verdict:
    if (note := record.pool) is None:
        return Verdict("unverified", tr("The record names no pool, so it can't be replayed."))
    text = "".join(f"{word}\n" for word in note.words) or public_pool
    if not text or not note.sha256 or sha256(text) != note.sha256:
        return Verdict(
            "unverified", tr("No pool with the record's hash is known, so it can't be replayed.")
        )
    words = text.splitlines()
    if record.host != "classic" and {*map(len, words)} != {len(record.start.shape)}:
        return contradicted(tr("The pool's words don't fit the blanks."))
    return words


def _check_word(record: Record, board: Board) -> Verdict:
    if record.word is None or (record.host == "classic" and record.nonce is None):
        return NEVER_REVEALED
    if record.nonce is None:
        return recheck(board, record.word, record.spelling)
    opening = Opening(record.nonce, record.word, board.alphabet, record.spelling)
    return check_opening(board, record.commitment, opening)


def _check_pool(record: Record, board: Board, words: list[str]) -> list[Verdict]:
    verdicts = []
    if record.host != "classic":
        verdicts.append(check_dodging(board, words, is_evil=record.host == "evil"))
    if record.word is not None:
        if record.word not in words:
            verdicts.append(contradicted(tr("“{word}” is not in the pool.", word=record.word)))
        elif record.cut:
            verdicts.append(check_cut(record.cut, words, record.word))
    return verdicts


def check_record(record: Record, public_pool: str | None) -> Verdict:
    """Replay a record. `public_pool` is the text of the pool that it names, if there is one."""
    board, verdicts = record.start, []
    for turn, clue in enumerate(record.clues, start=1):
        try:
            board = board.after(clue)
        except InputError as error:
            verdicts.append(
                contradicted(tr("this can't have happened. {why}", why=error.text), turn)
            )
            break
    verdicts.append(_check_word(record, board))
    if record.pool or record.cut or record.host != "classic":
        words = _pool_words(record, public_pool)
        verdicts += [words] if isinstance(words, Verdict) else _check_pool(record, board, words)
    verdict = overall(*verdicts)
    if verdict.status != "contradicted" and board.outcome != record.outcome:
        return contradicted(
            tr(
                "The record says “{stated}”, but its clues say “{found}”.",
                stated=record.outcome,
                found=board.outcome,
            )
        )
    return verdict
