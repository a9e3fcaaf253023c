"""The robot on CPython: what it learns from the committed word files, and scoring any guesser."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from hangman.engine.alphabet import ENGLISH, Alphabet, alphabet_for
from hangman.engine.arguments import require
from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.hosts import ClassicHost, play
from hangman.engine.rules import Rules
from hangman.engine.secret import canonical, shape_of, tidy
from hangman.robot.guesser import Guesser
from hangman.robot.knowledge import PLAIN_SHARE, read_weights, words_in, write_weights
from hangman.shipped_pools import WORDLISTS, editions

# The robot's files are pinned by records, so later editions and packs don't reach them.
_EDITIONS = 2
_PICTURES = (
    "animals around-the-house food fun-and-games going-places nature-and-weather wear-and-carry"
)
_NAMES = "capitals countries dinosaurs elements fairy-tales landmarks movies myths space"
# How much likelier a person is to choose from each source than a word that none of them has.
_SHARES = {"family": 3.0, "tricky": 0.5, "packs": 0.4}
# The Nth commonest word weighs the first over N plus the second, since nobody sets "the".
_RANKED, _RANK_OFFSET = 0.25, 2000
_MOST_REPEATS = 100


def _words(alphabet: Alphabet, names: Iterable[str]) -> list[str]:
    lines = (it for name in names for it in (WORDLISTS / name).read_text("utf-8").splitlines())
    return words_in((tidy(line.partition("\t")[0], alphabet) for line in lines), alphabet)


@cache
def robot_file(alphabet: Alphabet) -> str:
    code, is_english = alphabet.code, alphabet == ENGLISH
    packs = f"{_PICTURES} {_NAMES * is_english}".split()
    sources = {
        "family": editions(f"{code}/family.txt")[:_EDITIONS],
        "tricky": editions(f"{code}/tricky.txt")[:_EDITIONS],
        "packs": [f"{'packs' if is_english else code}/{pack}.tsv" for pack in packs],
    }
    weights: defaultdict[str, float] = defaultdict(float)
    for source, names in sources.items():
        for word in (words := _words(alphabet, names)):
            weights[word] += _SHARES[source] / len(words)
    if is_english:
        for rank, word in enumerate((WORDLISTS / "ranked.txt").read_text().split()):
            weights[word] += _RANKED / (rank + _RANK_OFFSET)
        for word in (words := (WORDLISTS / "enable1.txt").read_text().split()):
            weights[word] += PLAIN_SHARE / len(words)
    return write_weights(weights)


@cache
def shipped_guesser(alphabet: Alphabet) -> Guesser:
    return Guesser(read_weights(robot_file(alphabet)), alphabet)


def _canonical(words: Iterable[str], alphabet: Alphabet) -> Iterator[str]:
    require(words, Iterable, "The words")
    if isinstance(words, str):
        raise InputError("The words must be a list, not one string.")
    for word in words:
        require(word, str, "Each word")
        yield canonical(word, alphabet)


def load_robot(known: Iterable[str] | None = None, alphabet: str = ENGLISH.code) -> Guesser:
    """The site's guesser or, given `known`, one that has learned only those words."""
    require(alphabet, str, "The alphabet")
    letters = alphabet_for(alphabet)
    if known is None:
        return shipped_guesser(letters)
    if not (words := words_in(_canonical(known, letters), letters)):
        raise InputError("The robot needs at least one word to learn from.")
    return Guesser(dict.fromkeys(words, PLAIN_SHARE / len(words)), letters)


class Score(NamedTuple):
    """`by_length` has the games and the wins for each number of letters."""

    games: int
    won: int
    by_length: dict[int, tuple[int, int]]


def _is_won(word: str, guesser: Callable[[Board], str], start: Board) -> bool:
    board, host, repeats = start, ClassicHost(word), 0
    while not board.is_over:
        where = f"on “{board.pattern}” (the word is “{word}”)"
        try:
            answer = guesser(board)
        except Exception as error:
            raise InputError(f"The guesser raised {error!r} {where}.") from error
        key = isinstance(answer, str) and board.alphabet.key_for(tidy(answer, board.alphabet))
        if not key:
            raise InputError(f"The guesser returned {answer!r:.40}, which is no letter, {where}.")
        repeats = repeats + 1 if board.has_tried(Guess(key)) else 0
        if repeats == _MOST_REPEATS:
            raise InputError(f"The guesser keeps repeating letters, such as “{key}”, {where}.")
        board = play(board, host, Guess(key))
    return board.outcome == "won"


def score(
    words: Iterable[str],
    guesser: Callable[[Board], str],
    lives: int = 6,
    alphabet: str = ENGLISH.code,
) -> Score:
    require(alphabet, str, "The alphabet")
    if not callable(guesser):
        raise InputError("A guesser is a function from a Board to a letter.")
    rules, letters = Rules(lives), alphabet_for(alphabet)
    games: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    for word in _canonical(words, letters):
        start = Board(shape_of(word), rules, letters)
        games[len(start.blanks)] += 1
        wins[len(start.blanks)] += _is_won(word, guesser, start)
    return Score(games.total(), wins.total(), {n: (games[n], wins[n]) for n in sorted(games)})
