"""Setting aside a table's title, header row and headings."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from hangman.importer.layout.language_names import has_language_code, is_language_name, named_by
from hangman.importer.layout.vocabulary import (
    is_section,
    is_title,
    is_total,
    is_word_label,
    names_a_topic,
    role_of,
)
from hangman.importer.remedies import LEAVE_OUT, doubt
from hangman.importer.table import Role, Row, Table, excerpt
from hangman.text import tr

_HEADER_REACH = 12
_SAMPLE_ROWS = 50
_OTHER_SCRIPT = re.compile(r" *+[\u0370-\u1dff\u3040-\ud7ff]")
# As “Q”, “L1”, “Wd” and “Transl.” are.
_ABBREVIATION = re.compile(r"[A-Z](?:\d?|[b-df-hj-np-tv-xz]{1,3}|[a-z]{1,5}\.)")


class TopRow(NamedTuple):
    """The first row under any title: either the column headings or the first entry."""

    line: int
    text: str
    is_header: bool
    is_in_doubt: bool


def is_header(row: Row) -> bool:
    labels = [label.strip() for label in row.filled[:30]]
    roles = [role_of(label) for label in labels]
    known = [label for label, role in zip(labels, roles, strict=True) if role]
    if len(labels) < 2 or not known:
        return len(labels) > 1 and all(map(is_section, labels))
    if len(known) == len(labels):
        # “word, a unit of language” is an entry, and so is “week, semaine”.
        is_label_like = all(label[0].isupper() or " " not in label for label in labels[:2])
        is_varied = len(set(roles)) > 1 or roles[0] is Role.LANGUAGE or " " in labels[0]
        return is_varied and (is_label_like or len(labels) > 2 or roles[1] is Role.DESCRIPTION)
    if any(len(label.split()) > 3 or label[0].isdigit() for label in labels):
        return False
    names_words = any(is_word_label(label) and label[0].isupper() for label in known)
    names_descriptions = all(x[0].isupper() for x in labels) and roles[-1] is Role.DESCRIPTION
    return (
        names_words
        or (names_descriptions and " " not in labels[-1])
        or (len(known) >= 2 and len(set(roles) - {None}) > 1)
    )


def set_headings_aside(table: Table, has_header: bool | None) -> TopRow | None:
    """`has_header` overrides the guess. There is no top row where the format leaves no doubt."""
    if table.only_entries or not table.rows:
        return None
    rows, table.rows = table.rows, []
    place = _header_place(rows, table)
    start = _title_rows(rows, table.word_first) if place is None else place
    top, is_in_doubt = rows[start], False
    if has_header is None:
        sample = rows[start : start + _SAMPLE_ROWS]
        is_in_doubt = place is None and _may_be_header(sample, table)
        has_header = place is not None or is_in_doubt
        if not has_header and _stands_out(sample):
            reason = tr("This top row may be a title or the column headings.")
            rows[start] = top.doubted(doubt(reason, LEAVE_OUT))
    for row in rows[:start]:
        table.skip_heading(row.line, row.text, row.cells)
    if has_header:
        _take_header(table, top)
        start += 1
    for row in rows[start:]:
        if table.verbatim:
            table.rows.append(row)
        elif len(row.cells) == len(table.header) and [*map(str.strip, row.cells)] == table.header:
            table.skip_row(row, tr("The column headings, repeated."))
        elif len(row.cells) == 1 and not table.word_first and _is_heading(row.cells[0].strip()):
            table.skip_heading(row.line, row.text)
        elif table.rows and _is_total_row(row, is_last=row is rows[-1]):
            table.skip_row(row, tr("A row of totals."))
        else:
            table.rows.append(row)
    if table.rows[1:] and not table.verbatim and _may_be_totals(table.rows[-1]):
        reason = tr("This last row may be a row of totals.")
        table.rows[-1] = table.rows[-1].doubted(doubt(reason, LEAVE_OUT))
    return TopRow(top.line, excerpt(top.text, 40), has_header, is_in_doubt)


def _take_header(table: Table, row: Row) -> None:
    if len(row.filled) == 1 and not (role_of(row.text) or is_language_name(row.text)):
        table.skip_heading(row.line, row.text)
    else:
        table.header = [label.strip() for label in row.cells]
        table.skip_row(row, tr("The column headings."))


def _may_be_header(rows: list[Row], table: Table) -> bool:
    """Labels such as “Animal, Sound” have the form of an entry, so only their owner can tell."""
    (top, *body), labels = rows, [label.strip() for label in rows[0].filled[:30]]
    if not body:
        return False
    if len(labels) == 1:
        return _names_a_kind(labels[0])
    if _only_top_is(rows, has_language_code):
        return True
    is_capitalised = all(label[0].isupper() and len(label.split()) < 3 for label in labels)
    topics = {label.lower() for label in labels if names_a_topic(label) or role_of(label)}
    if names_a_topic(labels[0]) and (is_capitalised or len(topics) == len(labels)):
        return True
    has_sentences_below = any(
        label.strip() and all(len(row.cell(column).split()) > 3 for row in body)
        for column, label in enumerate(top.cells[:30], 1)
    )
    return is_capitalised and has_sentences_below and len(body) > 2 and not table.word_first


def _stands_out(rows: list[Row]) -> bool:
    """Too little to ask about, but worth a look: a top row unlike those under it."""
    top, *body = rows
    if len(body) < 2:
        return False
    if len(top.filled) == 1 and all(len(row.filled) > 1 for row in body):
        return True
    if top.text.isupper() and not any(row.text.isupper() for row in body):
        return True
    labels = [label.strip() for label in top.filled[:30]]
    return all(label[0].isupper() for label in labels) and any(map(_is_label, labels))


def _is_label(text: str) -> bool:
    return " " not in text and bool(role_of(text) or names_a_topic(text) or is_language_name(text))


def _only_top_is(rows: list[Row], holds: Callable[[str], bool]) -> bool:
    """Whether it holds for each cell of the top row, and not for the first cell of the next."""
    labels = rows[0].filled
    if len(labels) < 2 or len(rows) < 2:
        return False
    return all(map(holds, labels)) and not holds(rows[1].filled[0])


def _is_total_row(row: Row, is_last: bool) -> bool:
    """A label such as “Total” and nothing but figures, at the end or in place of a clue."""
    if not (is_last or "" in row.cells) or not is_total(row.filled[0]):
        return False
    figures = "".join(row.filled[1:])
    return any(map(str.isdigit, figures)) and not any(map(str.isalpha, figures))


def _may_be_totals(row: Row) -> bool:
    return any(map(is_total, row.filled)) and any(map(str.isdigit, row.text))


def _names_a_kind(text: str) -> bool:
    """“Animals” may well head a list, where “animal” more likely begins one."""
    return text[0].isupper() and text.lower().endswith("s") and names_a_topic(text)


def _is_heading(text: str) -> bool:
    return is_section(text) or text.lower() in ("total", "totals")


def _header_place(rows: list[Row], table: Table) -> int | None:
    is_typed = table.word_first
    last_bold = _last_bold_place(rows, table.bold_lines)
    if all(len(row.filled) == 1 for row in rows[:_SAMPLE_ROWS]):
        place = _lone_header_place(rows)
        return last_bold if place is None else place
    widest_above = 0
    for place, row in enumerate(rows[: 2 if is_typed else _HEADER_REACH]):
        is_first_of_its_width = len(row.filled) > widest_above
        if is_first_of_its_width and not is_typed and _differs_from_body(rows[place:]):
            return place
        if is_first_of_its_width and _names_columns(rows[place : place + 2]):
            return place
        if is_first_of_its_width and _heads_each_part(row, rows[place + 1 : _SAMPLE_ROWS]):
            return place
        if is_header(row) and (is_first_of_its_width or _follows_preamble(rows, place)):
            return place
        widest_above = max(widest_above, len(row.filled))
    return last_bold


def _heads_each_part(top: Row, body: list[Row]) -> bool:
    """It comes again, under a heading."""
    again = (len(above.filled) == 1 and row.cells == top.cells for above, row in pairwise(body))
    return len(top.filled) > 1 and any(again)


def _names_columns(rows: list[Row]) -> bool:
    """By languages or by abbreviations. Two codes alone may be an entry, as “it, es” is."""
    labels = [label.strip() for label in rows[0].filled]
    if len(labels) > 2 and _only_top_is(rows, has_language_code):
        return True
    is_lower_codes = all(label.islower() and len(label) < 3 for label in labels)
    is_varied = len({named_by(label) or label for label in labels[:30]}) == len(labels)
    return is_varied and not is_lower_codes and _only_top_is(rows, _is_short_label)


def _is_short_label(text: str) -> bool:
    text = text.strip()
    is_language = is_language_name(text) or (" " not in text and bool(named_by(text)))
    return is_language or _ABBREVIATION.fullmatch(text) is not None


def _last_bold_place(rows: list[Row], bold_lines: set[int]) -> int | None:
    """Bold type that runs from the top and soon stops marks titles and the header under them."""
    plain = (place for place, row in enumerate(rows[:4]) if row.line not in bold_lines)
    first_plain = next(plain, 0)
    return max(range(first_plain), key=lambda at: (len(rows[at].filled), at), default=None)


def _lone_header_place(rows: list[Row]) -> int | None:
    top, *body = (row.text.strip() for row in rows[:_SAMPLE_ROWS])
    if body and _names_a_kind(top) and all(text[0].islower() for text in body):
        return 0
    if body[1:] and is_language_name(top) and top[0].isupper() and body[0][0].islower():
        return 0
    for place, row in enumerate(rows[: min(3, len(rows) - 1)]):
        label = row.text.strip()
        if is_word_label(label) and (place == 0 or _is_above_gap(rows, place - 1)):
            return place
    return None


def _is_above_gap(rows: list[Row], place: int) -> bool:
    return rows[place + 1].line > rows[place].line + 1 or is_title(rows[place].text)


def _follows_preamble(rows: list[Row], place: int) -> bool:
    """Lines such as “Teacher:, Ms Lee” may be as wide as the header under them."""
    is_certain = all(map(role_of, rows[place].filled)) and any(
        map(is_word_label, rows[place].cells)
    )
    return is_certain and (_is_above_gap(rows, place - 1) or ":" in rows[0].cells[0])


def _differs_from_body(rows: list[Row]) -> bool:
    """Unknown labels: text above numbers or another script, or capitals above none."""
    first, body = rows[0], rows[1:_SAMPLE_ROWS]
    labels = [label.strip() for label in first.filled]
    if len(labels) < 2 or len(body) < 2 or any(map(is_header, body[:_HEADER_REACH])):
        return False
    if any(len(label.split()) > 3 or any(map(str.isdigit, label)) for label in labels):
        return False
    for column, label in enumerate(first.cells[:30], 1):
        if label.strip() and all(row.cell(column).strip()[:1].isdigit() for row in body):
            return True
        is_own_latin = label.isascii() and labels.count(label.strip()) == 1
        if is_own_latin and all(_OTHER_SCRIPT.match(row.cell(column)) for row in body):
            return True
    is_lower_below = all(row.filled[0].strip()[0].islower() for row in body)
    return len(body) > 2 and is_lower_below and all(label[0].isupper() for label in labels)


def _title_rows(rows: list[Row], is_typed: bool) -> int:
    """How many titles stand above a table that has no header."""
    count = 0
    while count < min(3, len(rows) - 1) and _is_title_row(rows, count, is_typed):
        count += 1
    return count


def _is_title_row(rows: list[Row], place: int, is_typed: bool) -> bool:
    text, body = rows[place].text.strip(), rows[place + 1 : _SAMPLE_ROWS]
    if len(rows[place].filled) > 1:
        return False
    if is_title(text) and not is_typed:
        return True
    is_only_lone_cell = len(body) > 1 and all(len(row.filled) > 1 for row in body[2:] or body)
    is_only_capital = all(row.text.strip()[0].islower() for row in body)
    is_set_off = _is_above_gap(rows, place) or is_only_capital or (" " in text and not is_typed)
    return is_only_lone_cell and is_set_off and not text[0].islower()
