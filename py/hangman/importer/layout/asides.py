"""Lines that are about a list and no part of it: comments, a key to its marks, and sentences."""

import re
from collections.abc import Sequence

from hangman.importer.layout.separators import TYPED_SEPARATOR
from hangman.importer.layout.vocabulary import is_section, is_sentence
from hangman.importer.remedies import PLAY_ANYWAY
from hangman.importer.table import SENTENCE, Row, Table
from hangman.importer.trimming import FOOTNOTE_MARKS
from hangman.text import tr

# “#” alone heads a column of numbers, “#1” is a number, and “#N/A” a spreadsheet's error.
_HASHED = re.compile(r"\s*+(?!#\d|#N/A|#[A-Z/0]++[!?])(#++|//)( *+)([^\s,;|].*)", re.DOTALL)
_MARK = rf"[{FOOTNOTE_MARKS}+^#~°!]{{1,3}}+"
_MARKED_WORD = re.compile(rf"[\w)] ?({_MARK})(?:$|[\s,;:])")
_KEY = re.compile(rf"\(?(?:\w++: *+)?({_MARK})[ |]*+([=:])?[^\w{FOOTNOTE_MARKS}]*+\w")
_KEY_REACH = 5
_RUNS_ON = re.compile(r"[^\W\d]{3}[.!?] +[^\W\d]|,$|.{100}")
_PROSE = tr("This reads like a letter or other prose, not a word list.")


def is_hashed(text: str) -> bool:
    return _HASHED.match(text) is not None


def asides_among(texts: Sequence[str]) -> tuple[set[int], dict[int, str]]:
    """The places of lines that begin with # or //, and of a key's lines, with their marks."""
    edges = {*range(len(texts))[:_KEY_REACH], *range(len(texts))[-_KEY_REACH:]}
    starts = {place: found for place in edges if (found := _KEY.match(texts[place].strip()))}
    keys = {}
    if starts:
        after_words = (text[:200] for text in texts if not _KEY.match(text.strip()))
        used = {found[1] for text in after_words if (found := _MARKED_WORD.search(text))}
        keys = {
            place: found[1]
            for place, found in starts.items()
            if found[2] == "=" or (found[1] in used and not texts[place].rstrip().endswith("*"))
        }
    hashed = {place for place, text in enumerate(texts) if is_hashed(text)}
    # Hashtags, where every line has one.
    return (hashed - keys.keys() if len(hashed) < len(texts) else set()), keys


def skip_key(table: Table, row: Row, mark: str) -> None:
    table.marks += mark
    table.skip_row(row, tr("A key to the marks beside the words."))


def skip_hashed(table: Table, row: Row) -> None:
    """A Markdown heading, or else a comment or a row that was put out of use."""
    found = _HASHED.match(row.cells[0])
    assert found
    sign, space, text = found.groups()
    is_a_row = row.cells[1:] or (text[0].islower() and TYPED_SEPARATOR.search(text))
    is_a_remark = sign == "//" or (sign == "#" and not space)
    if is_section(text) or not (is_a_row or is_a_remark or (table.separator and text[0].islower())):
        table.skip_heading(row.line, row.text)
    else:
        cells = [text, *row.cells[1:]] if row.cells[1:] else TYPED_SEPARATOR.split(text, maxsplit=1)
        table.skip(row.line, row.text, tr("A comment."), cells, PLAY_ANYWAY)


def set_comments_aside(table: Table) -> None:
    """Of a table. A typed list has had them set aside already."""
    if table.only_entries or table.verbatim or table.word_first:
        return
    rows, table.rows = table.rows, []
    hashed, keys = asides_among([" | ".join(row.cells[:2]) for row in rows])
    for place, row in enumerate(rows):
        if place in keys:
            skip_key(table, row, keys[place])
        elif place in hashed and is_hashed(row.cells[0]):
            skip_hashed(table, row)
        else:
            table.rows.append(row)


def set_sentences_aside(table: Table, word_column: int, description_column: int) -> None:
    """Instructions among words, or the whole of a letter. A sentence with a clue is an entry."""
    if table.verbatim or table.roles:
        return
    texts = [row.cell(word_column).strip() for row in table.rows]
    bare = [place for place, row in enumerate(table.rows) if not row.cell(description_column)]
    sentences = {place for place in bare if is_sentence(texts[place])}
    if not sentences:
        return
    lengths = [text.count(" ") + 1 for place, text in enumerate(texts) if place not in sentences]
    is_few = sum(length <= 3 for length in lengths) >= 2 * len(sentences)
    is_wordy = sum(len(texts[at]) for at in bare if texts[at].count(" ") > 3) > 0.6 * sum(
        map(len, texts)
    )
    runs_on = sum(bool(_RUNS_ON.search(text)) for text in texts) >= len(texts) / 8
    if is_wordy and runs_on and lengths.count(1) < max(4, len(texts) / 4):
        table.note(_PROSE)
        sentences, reason = set(range(len(texts))), tr("Part of the prose.")
    elif is_few or lengths.count(1) >= max(4, 0.6 * len(lengths)):
        reason = SENTENCE
    else:
        if 2 * len(sentences) > len(texts):
            table.note(tr("This is sentences, not words. Each is played whole, as one phrase."))
        return
    for place in sorted(sentences):
        table.skip_row(table.rows[place], reason, PLAY_ANYWAY)
    table.rows = [row for place, row in enumerate(table.rows) if place not in sentences]
