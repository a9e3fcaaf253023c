"""All that views are told about a game. Before its end, none of it is secret."""

from dataclasses import dataclass
from typing import NamedTuple

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board, Guess
from hangman.engine.secret import BLANK
from hangman.engine.spelling import Entry
from hangman.model.modes import ONLINE, Mode
from hangman.model.offer import Offer
from hangman.model.settings import Settings
from hangman.model.sources import GivenWords, Source
from hangman.model.word_files import WordFile
from hangman.proof.audit import Verdict
from hangman.proof.commitment import Opening
from hangman.proof.cut import Cut
from hangman.runs.choices import LessonChoices
from hangman.runs.run import Result
from hangman.text import Readable


class Tally(NamedTuple):
    """Survivors by the host's bitsets and by the audit's strings, and how many the last cost."""

    host: int
    public: int
    dropped: int


class Reveal(NamedTuple):
    """`word` is empty when whoever held it online left without showing it."""

    word: str
    verdict: Verdict
    opening: Opening | None = None
    cut: Cut | None = None
    spelling: str = ""
    # Of a host that dodges: the word most like this one that it let go.
    dodged: str = ""

    @classmethod
    def of(cls, opening: Opening | None, verdict: Verdict, cut: Cut | None = None) -> "Reveal":
        if opening is None:
            return cls("", verdict)
        return cls(opening.word, verdict, opening, cut, opening.written)


@dataclass(frozen=True)
class Snapshot:
    game_id: str
    board: Board
    title: Readable
    category: Readable = ""
    commitment: str | None = None
    reveal: Reveal | None = None
    # None when there is none to ask for, and empty until it is asked for.
    description: str | None = None
    waiting: Readable = ""
    offers: tuple[Offer, ...] = ()
    # Other things that the player might like, once it is over.
    asides: tuple[Offer, ...] = ()
    is_helped: bool = False
    lesson: LessonChoices | None = None
    mode: Mode = ONLINE

    # Only online. `watching` names the guesser when that is somebody else.
    watching: Readable = ""
    is_on_hold: bool = False
    # Guesses that have no answer yet.
    queued: tuple[Guess, ...] = ()

    # Only on this screen.
    settings: Settings | None = None
    is_begun: bool = True
    streak: int = 0
    pool_hash: str | None = None
    word_file: WordFile | None = None
    tally: Tally | None = None
    unproved: tuple[int, ...] = ()
    cut_hash: str | None = None
    awaits_cut: bool = False
    own_words: tuple[str, ...] = ()
    # The category without the word's place in its list, where that differs.
    list_name: str = ""
    # The only keys on offer, for a young child.
    keys: str = ""

    @property
    def entry(self) -> Entry | None:
        """The word and its description, once it has been shown."""
        if not (self.reveal and (word := self.reveal.word)):
            return None
        spelling = self.reveal.spelling
        return Entry(word, self.description or "", spelling * (spelling != word))

    @property
    def host(self) -> str:
        return self.mode.host

    @property
    def source(self) -> Source:
        return self.settings.source if self.settings else GivenWords()

    @property
    def allows_hint(self) -> bool:
        return self.lesson.allows_hint if self.lesson else self.mode.offers_hint

    @property
    def is_lower_case(self) -> bool:
        return self.lesson.case == "lower" if self.lesson else self.mode.is_for_children

    @property
    def can_be_shared(self) -> bool:
        is_own = not (self.lesson or self.mode.guesser)
        return bool(self.reveal and self.reveal.word and self.board.clues and is_own)

    @property
    def is_finished(self) -> bool:
        """A game can also be given up, or a round ended, with blanks and lives left."""
        return self.board.is_over or self.reveal is not None

    @property
    def result(self) -> Result:
        if not self.is_finished:
            return "waiting"
        return "won" if self.board.outcome == "won" else "lost"

    @property
    def is_under_way(self) -> bool:
        return self.is_begun and not self.is_finished

    @property
    def can_be_reviewed(self) -> bool:
        """It takes public words to compare with: the game's own pool or list, or the dictionary."""
        shape, is_english = self.board.shape, self.board.alphabet == ENGLISH
        is_from_a_list = not self.mode.has_chooser and not self.lesson
        is_one_word = not shape.strip(BLANK) and 2 <= len(shape) <= 25
        is_done = bool(self.reveal and self.reveal.word and self.board.clues)
        return (
            is_done and not self.mode.guesser and (is_from_a_list or (is_english and is_one_word))
        )

    def fits(self, wanted: Settings) -> bool:
        return self.settings is not None and self.settings.deals_like(wanted, self.board.shape)

    @property
    def takes_guesses(self) -> bool:
        return not (self.is_finished or self.watching or self.awaits_cut)
