"""What the screens of results, classes and homework have in common."""

from collections.abc import Sequence
from datetime import date

from hangman.model import links
from hangman.model.days import day_name
from hangman.model.lessons.grid import HOMEWORK
from hangman.model.lessons.hard_words import HardWord, lists_of
from hangman.model.lessons.sheet import Sheet
from hangman.runs.logs import Mark
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.views.markup import Node, button, h

# In place of a class's id, for homework that is not to go to the usual one.
NO_CLASS = "none"
SIGNS = {"won": "✓", "lost": "✗", "unplayed": "–", "unfinished": "…"}
_MOST_MISSPELLINGS = 3
# Google Classroom takes no more than 2,024 characters.
_LONG_LINK = 2000


def day_of(seconds: int) -> Text:
    return day_name(date.fromtimestamp(seconds))


def _hangman_in_words(mark: Mark) -> Text | None:
    return {"won": tr("solved in hangman"), "lost": tr("not solved in hangman")}.get(mark.hangman)


def mark_in_words(mark: Mark) -> Readable:
    if mark.result in ("unplayed", "unfinished"):
        result = tr("not played") if mark.result == "unplayed" else tr("not finished")
        return joined(", ", [result, _hangman_in_words(mark)])
    result = tr("solved") if mark.result == "won" else tr("not solved")
    misses = tr_count("{count} miss", "{count} misses", mark.misses)
    typed = tr("typed {tries}", tries=" / ".join(mark.typed)) if mark.typed else None
    helped = tr("with help") if mark.is_helped else None
    return joined(", ", [result, typed or misses, helped, _hangman_in_words(mark)])


def missing_note(sheet: Sheet) -> Text | None:
    if not sheet.missing:
        return None
    names = ", ".join(sheet.missing)
    if any(line.doubt for line in sheet.lines):
        return tr("No result, or not matched to one yet: {names}", names=names)
    if sheet.grid.kind == HOMEWORK:
        return tr("Not handed in: {names}", names=names)
    return tr("No result: {names}", names=names)


def _hard_word(word: HardWord) -> Node:
    commonest = word.misspellings.most_common(_MOST_MISSPELLINGS)
    typed = ", ".join(text + f"\u00a0×{times}" * (times > 1) for text, times in commonest)
    language = word.source.alphabet.code
    return h(
        "tr",
        h("th", word.entry.written, scope="row", translate="no", lang=language),
        h("td", tr("{missed} of {tried}", missed=word.missed, tried=word.tried)),
        h("td", typed, translate="no", lang=language),
    )


def hard_words_table(words: Sequence[HardWord]) -> Node:
    headings = tr("Word"), tr("Missed or misspelt"), tr("Typed as")
    rows = [*map(_hard_word, words)]
    width = 3 if any(it.misspellings for it in words) else 2
    return h(
        "table",
        h("thead", h("tr", *(h("th", it, scope="col") for it in headings[:width]))),
        h("tbody", *(it._replace(children=(it.children or ())[:width]) for it in rows)),
        class_="hard-words",
    )


def reuse_buttons(words: Sequence[HardWord], name: str, class_id: str) -> list[Node]:
    """One press for a list or for homework. `name` goes into the list's, so it is no pupil's."""
    rows, lists = [], lists_of(words, name)
    for word_list in lists:
        packed = links.encode(word_list)
        begins = ", ".join(it.written for it in word_list.entries[:2]) + "…"
        rows.append(
            h(
                "div",
                h("span", begins, translate="no") if lists[1:] else None,
                button(tr("Set these as homework"), "lessons:set-words", f"{class_id} {packed}"),
                button(tr("Make a list of these"), "lessons:keep-words", packed),
                class_="buttons not-printed",
            )
        )
    return rows


def file_offer(link: str, action: str) -> Node | None:
    if len(link) <= _LONG_LINK:
        return None
    note = tr("This link is very long, and some school systems cut such links off.")
    return h("p", note, " ", button(tr("Save it as a file to send"), action, class_="link"))
