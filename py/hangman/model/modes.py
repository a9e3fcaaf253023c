"""The ways to play. Code asks a mode what it offers, and never tests its name."""

from dataclasses import dataclass, replace
from typing import Annotated

from hangman.engine.codec import always, one_of, via
from hangman.model.offer import Offer
from hangman.text import Text, tr

NEXT_WORD = Offer(tr("Next word"), "play:next")


@dataclass(frozen=True, eq=False, repr=False)
class Mode:
    """`name` is what storage, the address and `data-mode` call it."""

    name: str
    title: Text
    # Classic holds one word. Evil and Perfect dodge among a whole pool.
    host: str = "classic"
    # What *Change game* says of it, if that offers it.
    about: Text | None = None
    opening_line: Text | None = None
    next_steps: tuple[Offer, ...] = (NEXT_WORD,)
    # The feature that adds to its stage, if one does.
    feature: str = ""
    # The key of the documents that keep its runs, if it plays through words.
    run: str = ""
    offers_hint: bool = True
    # A person chose the word, so the guesser changes from one game to the next.
    has_chooser: bool = False
    # Who guesses, if the player doesn't. The player then wins if they lose.
    guesser: Text | None = None
    is_counted: bool = True
    # Its missed words come back as the player's tricky words.
    keeps_misses: bool = False
    is_for_children: bool = False

    def __repr__(self) -> str:
        return self.name

    @property
    def dodges(self) -> bool:
        return self.host != "classic"


def _next_by(action: str) -> tuple[Offer, ...]:
    return (NEXT_WORD._replace(action=action),)


CLASSIC = Mode("classic", tr("Classic"), about=tr("One word, sealed before you guess."))
EVIL = Mode(
    "evil",
    tr("Evil"),
    "evil",
    tr("Swaps its word, but never lies. Rule of thumb: keep the biggest group."),
)
PERFECT = Mode(
    "perfect",
    tr("Perfect"),
    "perfect",
    tr("The hardest. It never lies, but thinks ahead for the answer that hurts most."),
)
PACK = Mode(
    "pack",
    tr("Topic"),
    about=tr("A word or a phrase from a topic, sealed before you guess."),
    keeps_misses=True,
)
PUZZLE = Mode(
    "puzzle",
    tr("Puzzles"),
    "evil",
    opening_line=tr("Evil always keeps the biggest group of words. Which letter will corner it?"),
    next_steps=(Offer(tr("Next puzzle"), "puzzles:next"), Offer(tr("Try again"), "puzzles:again")),
    feature="puzzles",
    offers_hint=False,
)
DAILY = Mode("daily", tr("Word of the day"), feature="today")
KIDS = Mode(
    "kids",
    tr("Kids"),
    next_steps=_next_by("kids:next"),
    feature="kids",
    offers_hint=False,
    keeps_misses=True,
    is_for_children=True,
)
LIST = Mode(
    "board", tr("Word list"), next_steps=_next_by("word_lists:next"), run="deck:", keeps_misses=True
)
EVIL_LIST = replace(
    LIST, name="evil-board", title=tr("Evil on a word list"), host="evil", keeps_misses=False
)
SHARED_EVIL = Mode("evil-link", tr("Evil on a friend’s words"), "evil")
HOMEWORK = Mode(
    "homework",
    tr("Homework"),
    next_steps=_next_by("homework:next"),
    feature="homework",
    run="homework:",
    keeps_misses=True,
)
TRICKY = Mode(
    "tricky",
    tr("My tricky words"),
    next_steps=_next_by("tricky:next"),
    run="tricky:",
    keeps_misses=True,
)
PROJECTOR = Mode(
    "projector",
    tr("Projector"),
    next_steps=_next_by("projector:next"),
    feature="projector",
    run="projector:",
    is_counted=False,
)
FRIEND = Mode(
    "friend",
    tr("A friend’s word"),
    next_steps=(Offer(tr("Swap roles"), "open", "friend"),),
    has_chooser=True,
)
ROBOT = Mode(
    "robot",
    tr("Stump the robot"),
    next_steps=(Offer(tr("Another word"), "open", "robot"),),
    feature="robot",
    offers_hint=False,
    has_chooser=True,
    guesser=tr("The robot"),
)
ONLINE = Mode("online", tr("Online"), offers_hint=False, has_chooser=True)

MODES = {
    mode.name: mode
    for mode in (
        *(CLASSIC, EVIL, PERFECT, PACK, DAILY, PUZZLE, KIDS, LIST, EVIL_LIST, SHARED_EVIL),
        *(HOMEWORK, TRICKY, PROJECTOR, FRIEND, ROBOT, ONLINE),
    )
}
PANEL_MODES = {name: mode for name, mode in MODES.items() if mode.about}

always(Mode, via(Annotated[str, one_of(MODES)], lambda mode: mode.name, MODES.__getitem__))
