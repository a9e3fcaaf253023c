"""What Evil and Perfect say, and the faces that they make. Their facts stand in the message."""

from hangman.model.snapshot import Snapshot
from hangman.text import Text, tr
from hangman.ui.views.markup import View, fill, h, marked

_LINES: dict[str, dict[str, tuple[Text, ...]]] = {
    "evil": {
        "start": (tr("I never lie. I just change my word."),),
        "miss": (
            tr("Nope! Not any more."),
            tr("Too slow!"),
            tr("Dodged it!"),
            tr("Ha! Missed me."),
        ),
        "hit": (tr("Oh, all right."), tr("You can have that one."), tr("Lucky.")),
        "worried": (tr("Hey, I’m running out of words!"), tr("Stop cornering me!")),
        "cornered": (tr("Uh-oh. Nowhere left to hide."),),
        "won": (tr("Curses! You got me."),),
        "lost": (tr("Mwahaha! And I never lied."),),
    },
    "perfect": {
        "start": (tr("I am the hardest. I think ahead."),),
        "miss": (tr("As I foresaw."), tr("I planned for that."), tr("Predictable.")),
        "hit": (tr("I allowed that."), tr("It changes nothing."), tr("Noted.")),
        "worried": (tr("Recalculating…"), tr("Few options remain.")),
        "cornered": (tr("One word. How irregular."),),
        "won": (tr("You have earned my respect."),),
        "lost": (tr("Exactly as calculated."),),
    },
}
_FEW_WORDS = 4


def _mood(game: Snapshot, left: int) -> str:
    if game.is_finished:
        return "won" if game.board.outcome == "won" else "lost"
    if not game.board.clues:
        return "start"
    if left <= _FEW_WORDS:
        return "worried" if left > 1 else "cornered"
    return "hit" if game.board.clues[-1].is_hit else "miss"


def voice_view(game: Snapshot) -> View:
    if game.tally is None:
        return {"opponent": marked(hidden=True)}
    mood = _mood(game, game.tally.host)
    lines = _LINES[game.host][mood]
    if game.reveal and game.reveal.dodged:
        old, new = (
            h("b", it, lang=game.board.alphabet.code)
            for it in (game.reveal.dodged, game.reveal.spelling)
        )
        lines = (tr("You nearly had {old}, so I became {new}.", old=old, new=new),)
    return {
        "opponent": marked(hidden=False, data_mood=mood),
        "taunt": fill(lines[len(game.board.clues) % len(lines)]),
    }
