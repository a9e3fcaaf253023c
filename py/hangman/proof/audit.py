"""The second opinion: answers and counts worked out again with plain strings.

It shares no code with the hosts or their bitsets, and is meant to be read by a sceptic.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple

from hangman.engine.alphabet import Alphabet, capital
from hangman.engine.board import Board, Clue, Clues, Guess, Start
from hangman.engine.codec import FLAT
from hangman.engine.errors import InputError
from hangman.engine.secret import shape_of
from hangman.engine.spelling import is_spelling_of, marks_of
from hangman.proof.commitment import Hex64, Opening
from hangman.proof.cut import Cut
from hangman.text import Readable, Text, joined, tr, tr_count

Status = Literal["verified", "contradicted", "unverified"]


class Shown(NamedTuple):
    """A nonce and a word just as they were sent."""

    nonce: str
    word: str


class Claim(NamedTuple):
    """A whole round as an online host tells it, and the guess that it owes an answer to."""

    start: Annotated[Start, FLAT]
    clues: Clues
    commitment: Hex64 | None
    awaited: Guess | None = None
    revealed: Shown | None = None


@dataclass(frozen=True)
class Verdict:
    """`turn` counts from 1, and is set when one answer is at fault.

    `refused` is what the host said, if that is the fault and so never reached the board.
    It goes into the record. A verdict is the same one with or without it.
    """

    status: Status
    reason: Readable
    turn: int | None = None
    refused: Claim | None = field(default=None, compare=False)

    def _replace(self, **changes: Any) -> "Verdict":
        """As on the named tuples that it travels with."""
        return replace(self, **changes)


NEVER_REVEALED = Verdict(
    "unverified", tr("The word was never revealed, so the answers can't be checked.")
)


def contradicted(reason: Text, turn: int | None = None) -> Verdict:
    if turn:
        reason = tr("Turn {turn}: {reason}", turn=turn, reason=reason)
    return Verdict("contradicted", reason, turn)


def still_fitting(words: list[str], clue: Clue, alphabet: Alphabet) -> list[str]:
    """The words of which this clue is true."""
    for position, letter in zip(clue.positions, clue.letters, strict=True):
        words = [word for word in words if word[position] == letter]
    if clue.guess.is_call:
        call = alphabet.loose(clue.guess.text)
        return [word for word in words if (alphabet.loose(word) == call) == clue.is_hit]
    key, times = clue.guess.text, len(clue.positions)
    if not "".join(words).isascii():
        return [word for word in words if alphabet.fold(word).count(key) == times]
    if not times:
        return [word for word in words if key not in word]
    return [word for word in words if word.count(key) == times]


def _about(clue: Clue, alphabet: Alphabet, answers: tuple[Text, ...], **values: object) -> Text:
    """Fill in the right one of `answers`: for a miss, a hit, a wrong call or a right call."""
    text = answers[2 * clue.guess.is_call + clue.is_hit]
    values["guess"] = clue.guess.text if clue.guess.is_call else capital(clue.guess.text, alphabet)
    values["places"] = ", ".join(str(position + 1) for position in clue.positions)
    return text.given(**values)


_FALSE_OF_THE_WORD = (
    tr("the host said there was no {guess}, which is false of “{word}”.", guess=..., word=...),
    tr(
        "the host said {guess} stood at {places} and nowhere else, which is false of “{word}”.",
        guess=...,
        places=...,
        word=...,
    ),
    tr(
        "the host said the guess “{guess}” was wrong, which is false of “{word}”.",
        guess=...,
        word=...,
    ),
    tr(
        "the host said the guess “{guess}” was right, which is false of “{word}”.",
        guess=...,
        word=...,
    ),
)
_FITS_NO_WORD = (
    tr("the host said there was no {guess}, but no word left fits.", guess=...),
    tr(
        "the host said {guess} stood at {places} and nowhere else, but no word left fits.",
        guess=...,
        places=...,
    ),
    tr("the host said the guess “{guess}” was wrong, but no word left fits.", guess=...),
    tr("the host said the guess “{guess}” was right, but no word left fits.", guess=...),
)


def _evils_rule(due: Clue, alphabet: Alphabet, size: int, kept: int) -> Text:
    miss = tr_count(
        "Evil's rule is to say there was no {guess}, keeping {count} word, not {kept}.",
        "Evil's rule is to say there was no {guess}, keeping {count} words, not {kept}.",
        size,
        guess=...,
        kept=kept,
    )
    hit = tr_count(
        "Evil's rule is to say {guess} stood at {places} and nowhere else, "
        "keeping {count} word, not {kept}.",
        "Evil's rule is to say {guess} stood at {places} and nowhere else, "
        "keeping {count} words, not {kept}.",
        size,
        guess=...,
        places=...,
        kept=kept,
    )
    return _about(due, alphabet, (miss, hit))


def recheck(board: Board, word: str, spelling: str = "") -> Verdict:
    """Whether every answer on the board, and every mark, is true of this word."""
    written = spelling or word
    if spelling and not is_spelling_of(spelling, word):
        return contradicted(tr("The spelling given is not a spelling of “{word}”.", word=word))
    if shape_of(word) != board.shape or marks_of(written) != board.marks:
        return contradicted(tr("“{word}” does not fit the blanks that were shown.", word=written))
    for turn, clue in enumerate(board.clues, start=1):
        if not still_fitting([word], clue, board.alphabet):
            return contradicted(
                _about(clue, board.alphabet, _FALSE_OF_THE_WORD, word=written), turn
            )
    return Verdict("verified", tr("Every answer is true of “{word}”.", word=written))


def check_opening(board: Board, commitment: str | None, opening: Opening) -> Verdict:
    """Whether the revealed word is the committed one, and every answer was true of it."""
    recomputed = opening.commitment
    if commitment and recomputed and recomputed != commitment:
        return contradicted(
            tr("The random key and word don't give the hash shown before the first guess.")
        )
    answers = recheck(board, opening.word, opening.spelling)
    if answers.status != "verified":
        return answers
    if not (commitment and recomputed):
        return Verdict("unverified", tr("With no hash, nothing shows that the word stayed fixed."))
    reason = tr("The hash matches, and every answer is true of “{word}”.", word=opening.written)
    return Verdict("verified", reason)


def check_cut(cut: Cut, words: list[str], word: str) -> Verdict:
    """Whether the sealed offset and the player's number lead to this word."""
    recomputed = Cut.sealed(cut.salt, cut.offset).commitment
    if cut.commitment and recomputed and recomputed != cut.commitment:
        return contradicted(
            tr("The cut's salt and offset don't give the hash shown before the cut.")
        )
    if (due := words[cut.index(len(words))]) != word:
        return contradicted(tr("The cut leads to “{due}”, not to “{word}”.", due=due, word=word))
    if not (cut.commitment and recomputed):
        return Verdict("unverified", tr("With no hash, nothing shows that the cut was fair."))
    return Verdict("verified", tr("The cut leads to that word."))


def _check_told_answers(board: Board, claim: Claim) -> Verdict | None:
    next_turn = len(board.clues) + 1
    for turn, (given, told) in enumerate(zip(board.clues, claim.clues, strict=False), start=1):
        if told != given:
            return contradicted(tr("the host changed an answer that it had given."), turn)
    if len(claim.clues) < next_turn:
        return None
    if (clue := claim.clues[next_turn - 1]).guess != claim.awaited:
        return contradicted(tr("the host answered a guess that you never made."), next_turn)
    try:
        board.after(clue)
    except InputError as error:
        return contradicted(tr("the host’s answer is impossible. {why}", why=error.text), next_turn)
    return None


def _check_revealed(board: Board, claim: Claim) -> Verdict | None:
    try:
        if claim.revealed:
            Opening(*claim.revealed, board.alphabet)
    except InputError as error:
        return contradicted(tr("What the host revealed can’t be right. {why}", why=error.text))
    return None


def fault_in(claim: Claim, board: Board, commitment: str | None) -> Verdict | None:
    """Where a claim departs from the round so far. Of its new answers only the first is judged."""
    fault: Verdict | None
    if claim.commitment != commitment:
        fault = contradicted(tr("the host changed the hash."), len(board.clues) + 1)
    elif claim.start != board.before(0):
        fault = contradicted(tr("the host changed the blanks or the rules."), len(board.clues) + 1)
    else:
        fault = _check_told_answers(board, claim) or _check_revealed(board, claim)
    return fault and fault._replace(refused=claim)


def evils_clue(words: list[str], guess: Guess, alphabet: Alphabet) -> Clue:
    """The largest group's answer to a letter; ties go to the fewest positions, then the first."""
    sizes: Counter[tuple[tuple[int, ...], str]] = Counter()
    for word in words:
        positions = tuple(i for i, letter in enumerate(alphabet.fold(word)) if letter == guess.text)
        sizes[positions, "".join(word[i] for i in positions)] += 1
    return Clue(guess, *min(sizes, key=lambda answer: (-sizes[answer], len(answer[0]), answer)))


def check_dodging(board: Board, words: list[str], evil_turns: Container[int]) -> Verdict:
    """Whether a host with these words always kept one and, on `evil_turns`, the largest group."""
    alphabet = board.alphabet
    for turn, clue in enumerate(board.clues, start=1):
        kept = still_fitting(words, clue, alphabet)
        if not kept:
            return contradicted(_about(clue, board.alphabet, _FITS_NO_WORD), turn)
        if clue.guess.is_call:
            if clue.is_hit and still_fitting(words, Clue(clue.guess), alphabet):
                return contradicted(
                    tr("the host accepted a word while other words were left."), turn
                )
        elif turn in evil_turns:
            due = evils_clue(words, clue.guess, alphabet)
            if clue != due:
                size = len(still_fitting(words, due, alphabet))
                return contradicted(_evils_rule(due, board.alphabet, size, len(kept)), turn)
        words = kept
    return Verdict("verified", tr("Some word always fitted every answer."))


def check_perfect(clue: Clue, due: Clue, turn: int, alphabet: Alphabet) -> Verdict | None:
    """A contradiction, unless the clue is the one that the solver gives."""
    answers = (
        tr("Perfect's answer is that there is no {guess}.", guess=...),
        tr(
            "Perfect's answer is that {guess} stands at {places} and nowhere else.",
            guess=...,
            places=...,
        ),
    )
    return None if clue == due else contradicted(_about(due, alphabet, answers), turn)


def check_survivor(board: Board, words: list[str], word: str) -> Verdict:
    """Whether a word that fits is the first that does. Pools list the commonest first."""
    for clue in board.clues:
        words = still_fitting(words, clue, board.alphabet)
    if words[0] != word:
        return contradicted(
            tr("The host had to name “{due}” at the end, not “{word}”.", due=words[0], word=word)
        )
    return Verdict("verified", tr("“{word}” is the first word of that list that fits.", word=word))


def overall(*verdicts: Verdict) -> Verdict:
    """The first contradiction, or else the first doubt, or else everything that was shown."""
    faults = [verdict for verdict in verdicts if verdict.status == "contradicted"]
    if faults:
        return min(faults, key=lambda verdict: verdict.turn or 0)
    doubts = [verdict for verdict in verdicts if verdict.status == "unverified"]
    return doubts[0] if doubts else Verdict("verified", joined(" ", (v.reason for v in verdicts)))
