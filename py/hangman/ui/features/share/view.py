"""A few lines about a finished game that give nothing away, and a link to the same one."""

from hangman.engine.spelling import Entry
from hangman.model import links
from hangman.model.puzzles import stars_of
from hangman.model.rule_choice import RuleChoice
from hangman.model.settings import PUZZLE
from hangman.model.snapshot import Snapshot
from hangman.model.word_list import WordList
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.views.markup import View, fill, marked, remembered

# They differ in shape as well as in colour.
_HIT, _MISS = "🟦", "❌"


def _link(game: Snapshot, site: str) -> str:
    settings, board, reveal = game.settings, game.board, game.reveal
    if settings and game.mode in (PUZZLE, "evil", "perfect"):
        # These hosts always answer alike, so the same words are the same game.
        return f"{site}?{settings._replace(length=len(board.shape)).query}"
    assert reveal
    category = game.category if isinstance(game.category, str) else ""
    entry = Entry(reveal.word, category, reveal.spelling * (reveal.spelling != reveal.word))
    rules = RuleChoice(**vars(board.rules))
    challenge = WordList(alphabet=board.alphabet, rules=rules, entries=(entry,))
    return f"{site}#challenge={links.encode(challenge)}"


def _result(game: Snapshot) -> Text:
    if game.board.outcome != "won":
        return tr("This one beat me. Can you do it?")
    if not game.board.misses:
        return tr("I won without a miss. Can you?")
    return tr_count(
        "I won with {count} miss. Can you do better?",
        "I won with {count} misses. Can you do better?",
        len(game.board.misses),
    )


def share_text(game: Snapshot, site: str) -> Readable:
    stars = "⭐" * stars_of(game.board) if game.mode == PUZZLE else ""
    heading = joined(" · ", [tr("Honest Hangman"), game.title if game.settings else None, stars])
    strip = "".join(_HIT if clue.is_hit else _MISS for clue in game.board.clues)
    result = None if game.watching else _result(game)
    return joined("\n", [heading, strip, result, _link(game, site)])


@remembered
def share_view(game: Snapshot | None, site: str) -> View:
    return {
        "share": marked(hidden=not game),
        "share-text": fill(share_text(game, site) if game else ""),
    }
