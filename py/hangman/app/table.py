"""All that the stage and the rail are told about a game. Before its end, none of it is secret."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from hangman.app.library import WordFile
from hangman.engine.board import Board, Guess
from hangman.proof.audit import Verdict
from hangman.proof.commitment import Opening
from hangman.proof.cut import Cut


class Tally(NamedTuple):
    """Survivors by the host's bitsets and by the audit's strings, and how many the last cost."""

    host: int
    public: int
    dropped: int


class Reveal(NamedTuple):
    """`word` is empty when an online host left without showing it."""

    word: str
    verdict: Verdict
    opening: Opening | None = None
    cut: Cut | None = None


class Offer(NamedTuple):
    label: str
    action: str


BACK_TO_THE_ROOM = Offer("Back to the room", "rooms:back")


@dataclass(frozen=True)
class Table:
    """`clue` is None when there is none to ask for, and empty until it is asked for.

    `watching` names the guesser when that is somebody else.
    """

    game_id: str
    board: Board
    title: str
    category: str = ""
    commitment: str | None = None
    pool_hash: str | None = None
    word_file: WordFile | None = None
    tally: Tally | None = None
    reveal: Reveal | None = None
    clue: str | None = None
    waiting: str = ""
    watching: str = ""
    afterword: str = ""
    offers: tuple[Offer, ...] = ()
    host: str = "classic"
    forecast: str = ""
    unproved: tuple[int, ...] = ()
    cut_hash: str | None = None
    awaits_cut: bool = False
    is_from_a_list: bool = False
    own_words: tuple[str, ...] = ()
    # Online, the other side is out of reach but may come back.
    is_on_hold: bool = False
    # Nothing is under way, so the start panel is worth pointing to.
    can_be_changed: bool = False

    @property
    def is_finished(self) -> bool:
        """An online round can also be ended, or abandoned, with blanks and lives left."""
        return self.board.is_over or self.reveal is not None


class Seat(Protocol):
    """Whoever is running the game on the stage."""

    def table(self) -> Table | None: ...
    def guess(self, guess: Guess) -> None: ...
    def show_clue(self) -> None: ...

    def show(self) -> None:
        """Bring this game back on screen, with its address."""
