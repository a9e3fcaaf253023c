"""The defence against silent misreads: an entry that is unlike the rest of its list is doubtful.

Each test finds one trait. A trait that much of the list has is the list's own way, and no oddity.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.spelling import Entry
from hangman.importer.formats.anki import HTML, without_html
from hangman.importer.languages import letters_written_in
from hangman.importer.remedies import DIVIDE, KEEP_FIRST, LEAVE_OUT, NO_SYMBOLS, Doubt, doubt
from hangman.importer.table import one_line
from hangman.text import tr

_FEWEST_ENTRIES = 3
_SAMPLE = 500
_MOST = 0.75
_DIVIDER = re.compile(r" ?[:;=,] ?| [-–—] ?|[-–—] ")
_HYPHEN = re.compile(r"(?<=[^\W\d])[-‐‑–](?=[^\W\d])")
_SYMBOL = re.compile(r"[^\w\s\u0300-\u036f'’‘ʼ´`\"“”„«».,:;!?¿¡…·&/|()\[\]{}‐‑–—-]|[¹²³]|^[.,:;!?]")


class _Usual(NamedTuple):
    """What most of the list is like."""

    has_clues: bool
    has_no_clues: bool
    is_lower_case: bool
    is_words: bool
    letters: frozenset[str]


def oddities(entries: Sequence[Entry], alphabet: Alphabet) -> dict[int, Doubt]:
    """By the entries' places."""
    found = _hyphens_on_most_lines(entries)
    if len(entries) < _FEWEST_ENTRIES:
        return found
    sample = entries[:: len(entries) // _SAMPLE + 1]

    def mostly(holds: Callable[[Entry], object]) -> bool:
        count = sum(bool(holds(entry)) for entry in sample)
        return count >= min(_MOST * len(sample), len(sample) - 1)

    usual = _Usual(
        has_clues=mostly(lambda it: it.description),
        has_no_clues=mostly(lambda it: not it.description),
        is_lower_case=mostly(lambda it: it.written[0].islower()),
        is_words=mostly(lambda it: it.word.count(" ") < 2),
        letters=letters_written_in(alphabet),
    )
    suspects = [(place, it) for place, it in enumerate(entries) if not _is_plain(it)]
    for test in _TESTS:
        odd = {place: why for place, entry in suspects if (why := test(entry, usual))}
        if test in _EVEN_IF_USUAL or len(odd) <= max(1, (1 - _MOST) * len(entries)):
            found = odd | found
    return found


def _is_plain(entry: Entry) -> bool:
    word, description, spelling = entry
    return word.isascii() and word.isalpha() and not spelling and not HTML.search(description)


def _divided(text: str, at: re.Match[str]) -> dict[str, str]:
    return {"word": text[: at.start()], "description": text[at.end() :]}


def _hyphens_on_most_lines(entries: Sequence[Entry]) -> dict[int, Doubt]:
    """One “x-ray” is a word. A hyphen on most lines may be what divides them."""
    reason = tr("This is read as one phrase, but a clue may follow the hyphen.")
    found = {
        place: doubt(reason, DIVIDE, **_divided(spelling, at))
        for place, (_, description, spelling) in enumerate(entries)
        if spelling and not description and (at := _HYPHEN.search(spelling))
    }
    return found if len(found) >= max(2, 0.6 * len(entries)) else {}


def _holds_its_clue(entry: Entry, usual: _Usual) -> Doubt | None:
    text = entry.written
    if not usual.has_clues or entry.description:
        return None
    if not (at := _DIVIDER.search(text, 1) or _HYPHEN.search(text)) or at.end() == len(text):
        return None
    reason = tr("Most rows have a clue. This one’s may have run into its word.")
    return doubt(reason, DIVIDE, **_divided(text, at))


def _is_several_words(entry: Entry, _: _Usual) -> Doubt | None:
    first, *others = re.split("[,;] ?", entry.written)
    if not others or entry.written[-1] in ".!?" or any(" " in it[4:] for it in (first, *others)):
        return None
    return doubt(tr("These words are played as one phrase."), KEEP_FIRST, word=first)


def _is_long(entry: Entry, usual: _Usual) -> Doubt | None:
    """With a clue like the rest, a phrase is only odd if it is very long."""
    words = entry.written.split()
    is_name = 2 * sum(word[0].isupper() for word in words) > len(words)
    # It needs to be less long if it differs in another way too.
    differs = usual.has_clues or (usual.is_lower_case and words[0][0].isupper())
    if entry.description:
        is_long = usual.is_words and len(words) > 7
    else:
        is_long = len(words) > 3 if differs else usual.is_words and len(words) > 4
    if is_name or not is_long:
        return None
    return doubt(tr("This reads like a remark, and not like the rest of the list."), LEAVE_OUT)


def _is_a_label(entry: Entry, usual: _Usual) -> Doubt | None:
    """As “Name: Sam” and “Remember: i before e” are."""
    is_capital = usual.is_lower_case and entry.written[0].isupper()
    if not (usual.has_no_clues and entry.description and is_capital):
        return None
    return doubt(tr("This may be a label or a remark, and not a word with its clue."), LEAVE_OUT)


def _has_symbol(entry: Entry, _: _Usual) -> Doubt | None:
    if not (symbol := _SYMBOL.search(entry.written)):
        return None
    reason = tr("This has “{symbol}” in it, unlike most of the list.", symbol=symbol[0])
    return doubt(reason, NO_SYMBOLS, word=one_line(_SYMBOL.sub(" ", entry.written)))


def _has_number(entry: Entry, usual: _Usual) -> Doubt | None:
    if not (usual.is_lower_case and usual.is_words and any(map(str.isdigit, entry.word))):
        return None
    return doubt(tr("This has a number in it, unlike most of the list."), LEAVE_OUT)


def _has_foreign_letter(entry: Entry, usual: _Usual) -> Doubt | None:
    letters = unicodedata.normalize("NFC", entry.word)
    if not (letter := next((c for c in letters if c.isalpha() and c not in usual.letters), "")):
        return None
    return doubt(tr("“{letter}” is not usual in this list’s language.", letter=letter), LEAVE_OUT)


def _has_markup(entry: Entry, _: _Usual) -> Doubt | None:
    if not HTML.search(entry.description):
        return None
    reason = tr("The clue has code from a web page in it.")
    return doubt(reason, NO_SYMBOLS, description=one_line(without_html(entry.description)))


_EVEN_IF_USUAL = (_is_several_words, _has_markup)
# A row gets the first doubt that fits it.
_TESTS = (
    _holds_its_clue,
    _is_long,
    _is_a_label,
    _has_symbol,
    _has_number,
    _has_foreign_letter,
    *_EVEN_IF_USUAL,
)
