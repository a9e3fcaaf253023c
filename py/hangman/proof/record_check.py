"""Rechecking a game record. Each verdict's reason says only what its check shows."""

from collections.abc import Callable

from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.secret import SHOWN_FROM_THE_START, shape_of
from hangman.proof.audit import (
    Claim,
    Verdict,
    check_cut,
    check_dodging,
    check_opening,
    check_survivor,
    contradicted,
    fault_in,
    overall,
    recheck,
)
from hangman.proof.commitment import Opening, sha256
from hangman.proof.perfect_check import PerfectCheck, Reply
from hangman.proof.record import Record
from hangman.proof.report import Report, report_of
from hangman.proof.robot_check import check_moves
from hangman.text import Readable, tr


def _holds(reason: Readable) -> Verdict:
    return Verdict("verified", reason)


def _showing(reason: Readable, verdict: Verdict) -> Verdict:
    """The audit words a success for somebody who saw the game. A record shows less."""
    return _holds(reason) if verdict.status == "verified" else verdict


def _fit_the_blanks(words: list[str], start: Board) -> bool:
    letters = set("".join(words)) - set(SHOWN_FROM_THE_START)
    return all(map(start.alphabet.key_for, letters)) and {*map(shape_of, words)} == {start.shape}


def _pool_words(record: Record, public_pool: str | None) -> list[str] | Verdict:
    if (note := record.pool) is None:
        return Verdict("unverified", tr("The record doesn't say which words the host could use."))
    text = "".join(f"{word}\n" for word in note.words) or public_pool
    if not (text and note.sha256 and (found := sha256(text))):
        return Verdict("unverified", tr("The words that the host could use are not known here."))
    if found != note.sha256:
        return Verdict("unverified", tr("The record's list of words doesn't have the hash stated."))
    words = list(dict.fromkeys(text.splitlines()))  # a host counts a word once
    if record.host != "classic" and not _fit_the_blanks(words, record.start):
        return contradicted(tr("The host's words don't fit the blanks."))
    return words


def _check_word(record: Record, board: Board) -> Verdict:
    word = record.word
    if word is None or (record.host == "classic" and record.nonce is None):
        return Verdict("unverified", tr("The record lacks the word, or the key to its hash."))
    if record.nonce is None:
        reason = tr("Every answer in the record is true of “{word}”.", word=word)
        return _showing(reason, recheck(board, word, record.spelling))
    opening = Opening(record.nonce, word, board.alphabet, record.spelling)
    reason = tr(
        "The random key and “{word}” give the record's hash, "
        "and every answer in the record is true of that word.",
        word=word,
    )
    return _showing(reason, check_opening(board, record.commitment, opening))


def _check_refused(claim: Claim, board: Board, commitment: str | None) -> Verdict:
    if (fault := fault_in(claim, board, commitment)) is None:
        return Verdict("unverified", tr("The message that the record quotes shows no fault."))
    reason = tr(
        "The record quotes a message from an online host, but can't show that it was sent. "
        "If it was: {fault}",
        fault=fault.reason,
    )
    return fault._replace(reason=reason)


def _check_pool(record: Record, board: Board, words: list[str]) -> list[Verdict]:
    verdicts = []
    if record.host == "evil":
        reason = tr("Each answer to a letter keeps the biggest group of words, as Evil's must.")
        every_turn = range(1, len(record.clues) + 1)
        verdicts.append(_showing(reason, check_dodging(board, words, every_turn)))
    elif record.host == "perfect":
        verdicts.append(check_dodging(board, words, record.unproved or ()))
    if (word := record.word) is None:
        return verdicts
    if word not in words:
        reason = tr("“{word}” is not one of the words that the host could use.", word=word)
        return [*verdicts, contradicted(reason)]
    verdicts.append(_holds(tr("“{word}” is in the record's list of words.", word=word)))
    if cut := record.cut:
        reason = tr(
            "The cut's hash matches, and with the number {number} the cut leads to that word.",
            number=str(cut.number),
        )
        verdicts.append(_showing(reason, check_cut(cut, words, word)))
    return verdicts


def _replay(record: Record) -> tuple[Board, Verdict]:
    """The board as far as its clues are possible."""
    board = record.start
    for turn, clue in enumerate(record.clues, start=1):
        try:
            board = board.after(clue)
        except InputError as error:
            return board, contradicted(tr("this can't have happened. {why}", why=error.text), turn)
    return board, _holds(tr("Each turn in the record is possible under the record's rules."))


def _check_outcome(record: Record, board: Board) -> Verdict:
    if board.outcome == record.outcome:
        return _holds(tr("The ending that the record states follows from its turns."))
    return contradicted(
        tr(
            "The record says “{stated}”, but its answers say “{found}”.",
            stated=record.outcome,
            found=board.outcome,
        )
    )


def _is_contradicted(verdicts: list[Verdict]) -> bool:
    return overall(*verdicts).status == "contradicted"


def _audit(record: Record, words: list[str] | Verdict | None) -> list[Verdict]:
    """Every check that needs no solver."""
    board, rules = _replay(record)
    verdicts = [rules, _check_word(record, board)]
    if record.refused and rules.status == "verified":
        verdicts.append(_check_refused(record.refused, board, record.commitment))
    if words is not None:
        verdicts += [words] if isinstance(words, Verdict) else _check_pool(record, board, words)
    # These two follow from all the answers, so a false answer is the better thing to report.
    if not _is_contradicted(verdicts):
        verdicts.append(_check_outcome(record, board))
        if record.host != "classic" and record.word and isinstance(words, list):
            verdicts.append(check_survivor(board, words, record.word))
    return verdicts


class Check:
    """The check of one record. `public_pool` is the text of the pool that it names, if any.

    The solver is the caller's, and may be slow: while there is a `question`, put it to Perfect
    and `hear` the reply. Then read the `report`.
    """

    def __init__(
        self, record: Record, public_pool: str | None, robots_letters: list[str] | None = None
    ) -> None:
        needs_words = record.pool or record.cut or record.host != "classic"
        words = _pool_words(record, public_pool) if needs_words else None
        self._record = record
        self._verdicts = _audit(record, words)
        if record.robot:
            self._verdicts.append(check_moves(record, robots_letters))
        self._perfect: PerfectCheck | None = None
        is_sound = not _is_contradicted(self._verdicts)
        if record.host == "perfect" and is_sound and isinstance(words, list):
            self._perfect = PerfectCheck(record, words)

    @property
    def question(self) -> tuple[Board, Guess] | None:
        return self._perfect.question if self._perfect else None

    def hear(self, reply: Reply) -> None:
        if self._perfect:
            self._perfect.hear(reply)

    @property
    def report(self) -> Report:
        if perfect := self._perfect:
            return report_of(self._record, self._verdicts + perfect.verdicts, perfect.limits)
        return report_of(self._record, self._verdicts, [])


def check_record(
    record: Record,
    public_pool: str | None,
    solver: Callable[[Board, Guess], Reply] | None = None,
    robots_letters: list[str] | None = None,
) -> Report:
    """A whole `Check`, for a caller who can wait for the solver."""
    check = Check(record, public_pool, robots_letters)
    while solver and (question := check.question):
        check.hear(solver(*question))
    return check.report
