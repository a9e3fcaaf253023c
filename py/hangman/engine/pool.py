"""A pool of same-shaped words, in which a set of words is an integer.

Bit n stands for word n. Pools list the commonest word first, so the lowest bit is the commonest.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from hangman.engine.alphabet import ENGLISH, Alphabet
from hangman.engine.arguments import require
from hangman.engine.bit_planes import bit_planes
from hangman.engine.board import Board, Clue, Guess
from hangman.engine.errors import InputError
from hangman.engine.secret import BLANK, SHOWN_FROM_THE_START, has_letter, shape_of
from hangman.text import tr, tr_count

WordSet = int
# The index gives each character one byte, and spaces, digits and the line end need theirs.
_MOST_LETTERS = 240


# A position, a letter as it is spelled, and the words that have it there. A plain tuple is quicker.
Slot = tuple[int, str, WordSet]


class Group(NamedTuple):
    """The words that give one and the same answer to a letter."""

    words: WordSet
    positions: tuple[int, ...] = ()
    letters: str = ""


def _split(words: WordSet, planes: list[WordSet]) -> list[WordSet]:
    """The words for each number that these bits can spell, in order."""
    sets = [words]
    for plane in planes:
        ones = [members & plane for members in sets]
        sets = [members ^ one for members, one in zip(sets, ones, strict=True)] + ones
    return sets


class Pool:
    """Made from a word file's text: one word a line, each line ended by LF."""

    def __init__(self, text: str, alphabet: Alphabet = ENGLISH) -> None:
        if not isinstance(text, str):
            raise InputError("To make a pool from words, call Pool.of(words).")
        require(alphabet, Alphabet, "The alphabet")
        self.text = text
        self.alphabet = alphabet
        self.length = text.find("\n")
        if self.length < 1:
            raise InputError(tr("The pool has no words."))
        self.size, remainder = divmod(len(text), self.length + 1)
        line_ends = text[self.length :: self.length + 1]
        if remainder or line_ends != "\n" * text.count("\n"):
            raise InputError(tr("The words of a pool must all have the same length."))
        self.everything: WordSet = (1 << self.size) - 1
        # A game asks about the same board, or the next one, again and again.
        self._latest: tuple[tuple[Clue, ...], WordSet] = (), self.everything

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __repr__(self) -> str:
        return f"<Pool of {self.size} words shaped {self.shape!r}>"

    @classmethod
    def of(cls, words: Iterable[str], alphabet: Alphabet = ENGLISH) -> "Pool":
        """From canonical words of one shape. A word given twice counts once."""
        if isinstance(words, str):
            raise InputError(tr("A pool is made from a list of words, not from one string."))
        require(words, Iterable, "The words")
        listed = list(words)
        if not all(isinstance(word, str) and "\n" not in word for word in listed):
            raise InputError("Each word must be a string, with no line end.")
        pool = cls("".join(f"{word}\n" for word in dict.fromkeys(listed)), alphabet)
        letters = "".join(sorted(set(pool.text) - set(SHOWN_FROM_THE_START + "\n")))
        if odd := [letter for letter in letters if alphabet.key_for(letter) is None]:
            raise InputError(
                tr(
                    "“{character}” is not a lower-case {alphabet} letter.",
                    character=odd[0],
                    alphabet=alphabet.name,
                )
            )
        if len(letters) > _MOST_LETTERS:
            raise InputError(
                tr_count(
                    "A pool's words may use up to {count} letter.",
                    "A pool's words may use up to {count} different letters.",
                    _MOST_LETTERS,
                )
            )
        shapes = pool.text.translate(dict.fromkeys(map(ord, letters), BLANK))
        if shapes != f"{pool.shape}\n" * pool.size:
            raise InputError(tr("The words of a pool must all have the same shape."))
        if not has_letter(pool.shape) or pool.shape != " ".join(pool.shape.split()):
            raise InputError("A word needs a letter, and spaces only singly and inside it.")
        return pool

    @cached_property
    def shape(self) -> str:
        return shape_of(self.word(0))

    @cached_property
    def words(self) -> list[str]:
        return self.text.split("\n")[:-1]

    def word(self, index: int) -> str:
        start = index * (self.length + 1)
        return self.text[start : start + self.length]

    def commonest(self, words: WordSet) -> str:
        return self.word((words & -words).bit_length() - 1)

    def members(self, words: WordSet) -> list[str]:
        require(words, int, "A set of words")
        if not 0 <= words <= self.everything:
            raise InputError("That is not a set of this pool's words.")
        return [self.word(i) for i, digit in enumerate(reversed(f"{words:b}")) if digit == "1"]

    @cached_property
    def slots(self) -> dict[str, list[Slot]]:
        """For each key, its slots from left to right."""
        slots: dict[str, list[Slot]] = {key: [] for key in self.alphabet.keys}
        # Plain letters already differ in their five low bits. Anything else is numbered first.
        if self.text.isascii() and not any(it in self.text for it in SHOWN_FROM_THE_START):
            letters, codes = "`abcdefghijklmnopqrstuvwxyz", self.text.encode()
        else:
            letters = "".join(sorted(set(self.text)))
            numbers = {ord(letter): number for number, letter in enumerate(letters)}
            codes = self.text.translate(numbers).encode("latin-1")
        bits, everything = (len(letters) - 1).bit_length(), self.everything
        wanted = [
            (letter, *divmod(number, 4), slots[key])
            for number, letter in enumerate(letters)
            if (key := self.alphabet.key_for(letter))
        ]
        for position in range(self.length):
            planes = bit_planes(codes, position, self.length + 1, bits)
            # Splitting by each half of the bits, and then crossing the two, takes fewest steps.
            low, high = _split(everything, planes[:2]), _split(everything, planes[2:])
            for letter, upper, lower, own in wanted:
                if words := high[upper] & low[lower]:
                    own.append((position, letter, words))
        return slots

    @cached_property
    def containing(self) -> dict[str, WordSet]:
        """For each key, the words in which it occurs."""
        containing = dict.fromkeys(self.slots, 0)
        for key, slots in self.slots.items():
            for _, _, words in slots:
                containing[key] |= words
        return containing

    def partition(self, words: WordSet, key: str) -> list[Group]:
        """Group words by their answer to a key. The miss, if there is one, comes first."""
        hits = words & self.containing[key]
        groups: list[tuple[WordSet, tuple[int, ...], str]] = [(hits, (), "")] if hits else []
        for position, letter, slot_words in self.slots[key]:
            if not hits & slot_words:
                continue
            finer = []
            for group in groups:
                members, positions, letters = group
                inside = members & slot_words
                if not inside:
                    finer.append(group)
                    continue
                finer.append((inside, (*positions, position), letters + letter))
                if inside != members:
                    finer.append((members ^ inside, positions, letters))
            groups = finer
        missed = [Group(words ^ hits)] if words != hits else []
        return missed + [Group(*group) for group in groups]

    def hits_above(self, words: WordSet, key: str, size: int) -> list[Group]:
        """Those groups of the partition that are hits, and have more than `size` words."""
        groups: list[tuple[WordSet, tuple[int, ...], str]]
        groups = [(words & self.containing[key], (), "")]
        for position, letter, slot_words in self.slots[key]:
            finer = []
            for members, positions, letters in groups:
                if inside := members & slot_words:
                    members ^= inside
                    if inside.bit_count() > size:
                        finer.append((inside, (*positions, position), letters + letter))
                if members.bit_count() > size:
                    finer.append((members, positions, letters))
            if not (groups := finer):
                break
        return [Group(*group) for group in groups if group[1]]

    def called(self, call: Guess) -> WordSet:
        """The words that a call names. With accents there can be more than one."""
        loose = self.alphabet.loose
        lines = "\n" + loose(self.text)
        wanted = f"\n{loose(call.text)}\n"
        named, start = 0, lines.find(wanted)
        while start >= 0:
            named |= 1 << lines.count("\n", 0, start)
            start = lines.find(wanted, start + 1)
        return named

    def narrow(self, words: WordSet, clue: Clue) -> WordSet:
        """Those of the words that would have given this clue."""
        if clue.guess.is_call:
            called = self.called(clue.guess)
            return words & called if clue.is_hit else words & ~called
        if not clue.is_hit:
            return words ^ (words & self.containing[clue.guess.text])
        unmatched = set(zip(clue.positions, clue.letters, strict=True))
        for position, letter, slot_words in self.slots[clue.guess.text]:
            if (position, letter) in unmatched:
                unmatched.remove((position, letter))
                words &= slot_words
            else:
                words ^= words & slot_words
        return 0 if unmatched else words

    def check_rack(self, board: Board) -> None:
        """With other keys, a word might be impossible to finish."""
        if board.alphabet.keys != self.alphabet.keys:
            raise InputError(
                "The board's alphabet is not the pool's: give Board `alphabet=pool.alphabet`."
            )

    def survivors(self, board: Board) -> WordSet:
        require(board, Board, "The board")
        if board.shape != self.shape:
            return 0
        clues, words = self._latest
        if board.clues[: len(clues)] != clues:
            clues, words = (), self.everything
        for clue in board.clues[len(clues) :]:
            if not clue.guess.is_call and clue.guess.text not in self.slots:
                self.check_rack(board)
            words = self.narrow(words, clue)
        self._latest = board.clues, words
        return words
