"""A child's level in Kids, what it deals, and their stickers."""

from typing import Annotated, NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.chance import Entropy, sample
from hangman.engine.codec import most, within
from hangman.engine.spelling import Entry, is_picture
from hangman.model.snapshot import Snapshot
from hangman.runs.run import Run

TOP_LEVEL, ROUND_SIZE = 3, 5
_LONGEST = {1: 4, 2: 6}
_SPARE_KEYS, _KEYS_AT_LEVEL_2 = 3, 12
# Of a round's five words, how many must go well for it to be good, and may for it to be poor.
_GOOD, _POOR = 4, 2
_ROUNDS_TO_MOVE, _RECENT = 2, 20


class RecentWord(NamedTuple):
    word: str
    went_well: bool


class Child(NamedTuple):
    """`trend` counts good rounds in a row, or poor ones below 0. `stickers` name their words."""

    level: Annotated[int, within(1, TOP_LEVEL)] = 1
    is_fixed: bool = False
    trend: int = 0
    list_id: Annotated[str, most(80)] = ""
    stickers: tuple[Entry, ...] = ()
    recent: Annotated[tuple[RecentWord, ...], most(_RECENT)] = ()
    last_game: str = ""

    def after_word(self, game: Snapshot, *, ends_a_round: bool) -> "Child":
        if not (entry := game.entry) or game.game_id == self.last_game:
            return self
        recent = (*self.recent, RecentWord(entry.written, went_well(game)))[-_RECENT:]
        child = self._replace(recent=recent, last_game=game.game_id)
        if game.result == "won":
            child = child.merged(Child(stickers=(entry._replace(description=sticker_of(game)),)))
        return child._after_round() if ends_a_round and not self.is_fixed else child

    def _after_round(self) -> "Child":
        well = sum(word.went_well for word in self.recent[-ROUND_SIZE:])
        way = (well >= _GOOD) - (well <= _POOR)
        trend = self.trend + way if self.trend * way > 0 else way
        if abs(trend) < _ROUNDS_TO_MOVE:
            return self._replace(trend=trend)
        return self._replace(level=min(max(self.level + way, 1), TOP_LEVEL), trend=0)

    def merged(self, other: "Child") -> "Child":
        own = {it.key for it in self.stickers}
        stickers = (*self.stickers, *(it for it in other.stickers if it.key not in own))
        return self._replace(stickers=stickers)


def sticker_of(game: Snapshot) -> str:
    picture = (game.description or "").partition(" ")[0]
    return picture if is_picture(picture) else "⭐"


def went_well(game: Snapshot) -> bool:
    """With few keys no word can be lost, so it is judged by the share of wrong keys tried."""
    board = game.board
    right = {clue.guess.text for clue in board.clues if clue.is_hit}
    wrong = min(len(set(game.keys or board.alphabet.keys) - right), board.rules.total_lives)
    return game.result == "won" and not game.is_helped and 2 * len(board.misses) <= wrong


def words_for(level: int, entries: list[Entry]) -> list[Entry]:
    """A topic with too few short words gives its shortest."""
    if level not in _LONGEST:
        return entries
    by_length = sorted(entries, key=lambda entry: len(entry.word))
    short = [entry for entry in by_length if len(entry.word) <= _LONGEST[level]]
    return max(short, by_length[: 2 * ROUND_SIZE], key=len)


def keys_for(level: int, word: str, alphabet: Alphabet, entropy: Entropy) -> str:
    """In the alphabet's order. Empty for all of them."""
    if level == TOP_LEVEL:
        return ""
    keys = set(alphabet.fold(word)) & set(alphabet.keys)
    others = [key for key in alphabet.keys if key not in keys]
    wanted = _SPARE_KEYS if level == 1 else max(_KEYS_AT_LEVEL_2 - len(keys), _SPARE_KEYS)
    keys.update(sample(others, wanted, entropy))
    return "".join(key for key in alphabet.keys if key in keys)


def words_of_round(child: Child, run: Run | None) -> list[str]:
    """The keys of those played so far. A full round is over, and the next has none."""
    size = len(run.played) % ROUND_SIZE if run else 0
    return [Entry(it.word).key for it in child.recent[::-1][:size]]
