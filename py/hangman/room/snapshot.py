"""All that a view is told about a room. A word and its nonce appear once their round is over."""

from typing import Literal, NamedTuple

from hangman.engine.board import Board, Guess
from hangman.proof.audit import Verdict
from hangman.proof.commitment import Opening
from hangman.room.dictation import Spelling
from hangman.room.lesson_news import Phase, Pupil
from hangman.room.messages import OWNER, Turn
from hangman.room.places import Places
from hangman.runs.choices import LessonChoices
from hangman.text import Readable

# Away is a short silence, and gone a long one.
Presence = Literal["here", "away", "gone", "left"]
Listing = Literal["listed", "unlisted", "taken"]
# The way to the one player at the other end. It is lost once it has been down for OUTAGE_LIMIT.
Line = Literal["up", "down", "lost"]


class Player(NamedTuple):
    """Someone at the other end. `board` is theirs in the round whose word this side set."""

    token: str
    name: Readable
    presence: Presence
    board: Board | None = None
    # Then `name` only stands in for theirs.
    is_held_back: bool = False
    # A pupil has this and no board. It counts words, won or not: together, just the one in play.
    finished: int = 0


class ClassWord(NamedTuple):
    """The word that a class plays together. `written` is empty until it is closed.

    In Spell it there is no `start`, since even the blanks would help.
    """

    place: int
    start: Board | None
    description: str
    written: str
    language: str


class Overview(NamedTuple):
    """A lesson for the shared screen. It can't say who lost, nor show a word that is in play.

    `seconds` is the time for each word, or 0.
    """

    title: str
    choices: LessonChoices
    size: int
    phase: Phase
    is_together: bool
    seconds: int
    seconds_left: int | None
    word: ClassWord | None

    @property
    def places(self) -> Places:
        return Places.of(self.choices, self.size)


class PublicRound(NamedTuple):
    """For the setter, `board` is the empty one and there is no `verdict`.

    `queued` are the guesses that have no answer yet.
    """

    number: int
    board: Board
    commitment: str | None
    category: str
    description: str
    still_playing: int
    opening: Opening | None
    verdict: Verdict | None = None
    queued: tuple[Guess, ...] = ()


class RoomSnapshot(NamedTuple):
    """`setting` and `guessing` are the latest rounds in which this side had that part.

    `doubts` are the verdicts of earlier rounds that were not verified: a new round can't hide them.
    `is_kept_waiting` means that an answer, or the word at the end, is long overdue although
    the other end can be heard. `missed` are the words of rounds that ended while a guest was away.
    `held_up` is the ending that a guest who is still waiting to get in would have at the limit.
    In a lesson, a guest has `pupil` and the owner has `lesson`.
    """

    role: str
    code: str
    room_id: str
    ending: str | None
    turn: Turn
    turn_is_over: bool
    must_set_word: bool
    can_swap: bool
    line: Line
    is_kept_waiting: bool
    players: tuple[Player, ...]
    setting: PublicRound | None
    guessing: PublicRound | None
    doubts: tuple[Verdict, ...]
    listing: Listing = "listed"
    is_class: bool = False
    is_locked: bool = False
    missed: tuple[str, ...] = ()
    held_up: str | None = None
    pupil: Pupil | None = None
    lesson: Overview | None = None

    @property
    def would_drop_players(self) -> bool:
        """Whether leaving now would end a round that others are playing."""
        is_in_play = not (self.ending or self.turn_is_over or self.must_set_word)
        is_ours = self.role == OWNER and self.listing != "taken"
        return is_ours and is_in_play and any(it.presence != "left" for it in self.players)

    @property
    def has_lost_the_owner(self) -> bool:
        """For a guest whose page is still trying."""
        return self.role != OWNER and not self.ending and self.players[0].presence == "gone"

    @property
    def spelling(self) -> Spelling | None:
        """The word of Spell it that is on a pupil's screen."""
        pupil = self.pupil
        if not pupil or pupil.shows_summary or (self.ending and not pupil.lesson.summary):
            return None
        return pupil.spelling

    @property
    def latest(self) -> PublicRound | None:
        """The latest round in which this side had a part."""
        setting, guessing = self.setting, self.guessing
        is_guessing = guessing and not (setting and setting.number >= guessing.number)
        return guessing if is_guessing else setting
