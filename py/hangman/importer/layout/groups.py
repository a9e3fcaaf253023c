"""Headings among the entries, and the groups that they name."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable

from hangman.importer.layout.separators import TYPED_SEPARATOR
from hangman.importer.layout.vocabulary import (
    is_section,
    is_sentence,
    is_title,
    mentions_words,
    names_a_topic,
)
from hangman.importer.remedies import AS_HEADING, doubt
from hangman.importer.table import Row, Table
from hangman.text import tr

_MAY_BE_HEADING = doubt(tr("This stands out from the list, and may be a heading."), AS_HEADING)
_COUNTED = re.compile(r"(\w++) \d{1,3}\b")


def set_subheadings_aside(table: Table, *, top_is_entry: bool) -> None:
    """Those that only their looks give away.

    A row that stands out in two ways is doubtful. Such rows are headings if they divide the list
    from its top.
    """
    rows = table.rows
    if (table.only_entries and not table.word_first) or table.verbatim or len(rows) < 3:
        return
    texts = [row.filled[0].strip() for row in rows]
    sharing = Counter(row.line for row in rows)
    lone = {at for at, row in enumerate(rows) if len(row.filled) == 1 == sharing[row.line]}

    def standing_out(holds: Callable[[int], bool]) -> set[int]:
        """Headings are few, and seldom follow one another."""
        found = set(filter(holds, range(len(rows))))
        crowded = sum(place + 1 in found for place in found)
        return found if len(found) <= 0.4 * len(rows) and 4 * crowded <= len(found) else set()

    taken = sorted(it.line for it in table.skipped)

    def follows_gap(at: int) -> bool:
        above, line = rows[at - 1].line, rows[at].line
        return line - above > 1 and bisect_right(taken, above) == bisect_right(taken, line)

    bold = standing_out(lambda at: rows[at].line in table.bold_lines)
    # As “Session 1” and “Session 2” are.
    counted = {at: found[1] for at in lone if (found := _COUNTED.fullmatch(texts[at]))}
    stems = Counter([*counted.values(), *(it.text.partition(" ")[0] for it in table.headings)])
    sections = standing_out(
        lambda at: (
            is_section(texts[at])
            or (at in counted and stems[counted[at]] > 1 and (0 in counted or bool(table.headings)))
        )
    )
    without_clue = standing_out(
        lone.__contains__
    )  # or alone on its line, where others share theirs
    after_gap = standing_out(follows_gap)
    capitalised = standing_out(lambda at: texts[at][0].isupper() and not is_sentence(texts[at]))
    among_capitals = standing_out(lambda at: texts[at] != texts[at].upper())
    looks = (
        bold,
        {at for at in bold if not texts[at][0].islower()},
        without_clue,
        after_gap and after_gap | {0},
        capitalised,
        among_capitals,
        standing_out(lambda at: texts[at].isupper() and len(texts[at]) > 3),
        standing_out(lambda at: at in lone and _is_worded_as_heading(texts[at])),
        # A title is likelier at the top, and likelier still if no other row is like it.
        {0} if len(rows) > 4 and ({0} == capitalised or 0 in among_capitals) else set(),
    )
    points = Counter(at for look in looks for at in look)
    possible = {
        at
        for at in points
        if at in bold
        or (at in lone and not (is_sentence(texts[at]) or TYPED_SEPARATOR.search(texts[at])))
    } - ({0} if top_is_entry else set())
    odd = {at for at in possible if points[at] > 1}
    follows_one = bool(table.headings) and not is_title(table.headings[-1].text)
    divides = follows_one or (len(odd) > 1 and (0 in odd or bool(table.headings)))
    sure = sections | (bold & without_clue & possible)
    if among_capitals == {0} and 0 in odd:
        sure.add(0)
    if divides:
        sure |= {at for at in odd if at + 2 < len(rows) and not odd & {at + 1, at + 2}}
    if 0 in without_clue or follows_one:
        odd |= {at for at in without_clue & possible if texts[at][0].isupper()}
    table.rows = []
    for place, row in enumerate(rows):
        if place in sure:
            table.skip_heading(row.line, " – ".join(map(str.strip, row.filled)), row.cells)
        else:
            table.rows.append(row.doubted(_MAY_BE_HEADING) if place in odd else row)


def _is_worded_as_heading(text: str) -> bool:
    """As “Animals”, “At the shops” and “Bonus Words” are, and “New York” isn't."""
    if not text[0].isupper():
        return False
    is_phrase = " " in text and (text.rpartition(" ")[2].islower() or mentions_words(text))
    return is_phrase or names_a_topic(text)


def name_groups(table: Table) -> None:
    """Each row goes by the last heading above it, or by “Week 2” if that stands just before."""
    if not table.headings:
        return
    headings = sorted(table.headings)
    if sum(is_section(it.text) for it in headings) > 1:  # “Bonus words” in each week is part of it
        times = Counter(it.text for it in headings)
        headings = [it for it in headings if times[it.text] == 1 or is_section(it.text)]
    lines = [it.number for it in headings]
    reached = [bisect_right(lines, row.line) for row in table.rows]
    named: dict[int, tuple[str, str]] = {}
    start, outer = 0, ""
    for end in sorted(set(reached) - {0}):
        run = [it.text for it in headings[start:end]]
        at = max(range(len(run)), key=lambda at: (is_section(run[at]), at))
        start, outer = end, run[at - 1] if at else outer
        named[end] = outer, run[at]
    # Each term may have its own week 1.
    uses = Counter(name for _, name in set(named.values()))
    is_nested = max(uses.values(), default=0) > 1
    names = {end: ", ".join(filter(None, it)) if is_nested else it[1] for end, it in named.items()}
    table.rows = [
        row if row.group else Row(row.line, row.cells, names.get(end, ""), row.doubt)
        for row, end in zip(table.rows, reached, strict=True)
    ]


def tell_title_from_groups(table: Table) -> None:
    """One heading over everything is a title, and the first of several is not."""
    groups = {row.group for row in table.rows}
    if len(groups) > 1:
        if table.title in groups and (is_section(table.title) or not is_title(table.title)):
            table.title = ""
    elif any(it and (it == table.title or not is_section(it)) for it in groups):
        table.rows = [row._replace(group="") for row in table.rows]
