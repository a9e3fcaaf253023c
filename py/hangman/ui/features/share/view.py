"""A few lines about a finished game that give nothing away, and a link to the same one."""

from dataclasses import replace

from hangman.engine.errors import InputError
from hangman.engine.spelling import Entry
from hangman.model.challenge import Challenge
from hangman.model.puzzles import par_of, stars_of
from hangman.model.snapshot import Reveal, Snapshot
from hangman.model.sources import DayWords, PoolWords, PuzzleWords
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.word_list import WordList
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.views.markup import View, fill, marked, remembered

# They differ in shape as well as in colour.
_HIT, _MISS = "🟦", "❌"


def _challenge(game: Snapshot, reveal: Reveal) -> Challenge:
    board = game.board
    words = WordList(alphabet=board.alphabet, rules=RuleChoice(**vars(board.rules)))
    if game.own_words:
        entries = tuple(map(Entry, dict.fromkeys(game.own_words)))
        return Challenge(replace(words, name=game.list_name, entries=entries), dodges=True)
    category = game.category if isinstance(game.category, str) else game.list_name
    entry = Entry(reveal.word, category, reveal.spelling * (reveal.spelling != reveal.word))
    words = replace(words, entries=(entry,))
    if game.settings and game.word_file:
        return Challenge(words, source=game.settings.query())
    return Challenge(words, game.description or "")


def _link(game: Snapshot, site: str) -> str:
    settings, file = game.settings, game.word_file
    if (
        settings
        and settings.is_the_sites
        and (game.mode.dodges or isinstance(game.source, DayWords))
    ):
        # These hosts always answer alike, so the same words are the same game.
        if isinstance(source := settings.source, PoolWords) and file:
            source = source.naming(file, len(game.board.shape))
        return f"{site}?{settings._replace(source=source).query()}"
    assert game.reveal
    # The loader reads only the query, and must know of Kids before it paints.
    query = "?kids=1" * game.mode.is_for_children
    try:
        return f"{site}{query}#{_challenge(game, game.reveal).fragment}"
    except InputError:  # Evil had too many words for a link
        return site


def _result(game: Snapshot) -> Text:
    misses = len(game.board.misses)
    if game.board.outcome != "won":
        return tr("This one beat me. Can you do it?")
    if game.is_helped:
        return tr("I won, with help. Can you win without?")
    if isinstance(game.source, PuzzleWords) and misses <= par_of(game.board):
        return tr("I made par. Can you?")
    if not misses:
        return tr("I won without a miss. Can you?")
    return tr_count(
        "I won with {count} miss. Can you do better?",
        "I won with {count} misses. Can you do better?",
        misses,
    )


def share_text(game: Snapshot, site: str) -> Readable:
    stars = "⭐" * stars_of(game.board) if isinstance(game.source, PuzzleWords) else ""
    heading = joined(" · ", [tr("Honest Hangman"), game.title if game.settings else None, stars])
    strip = "".join(_HIT if clue.is_hit else _MISS for clue in game.board.clues)
    result = None if game.watching else _result(game)
    return joined("\n", [heading, strip, result, _link(game, site)])


@remembered
def share_view(game: Snapshot | None, site: str, is_shown: bool) -> View:
    return {
        "share": marked(hidden=not (game and is_shown)),
        "share-text": fill(share_text(game, site) if game else ""),
    }
