"""Anki's plain-text export, whose opening lines describe it."""

import html
import re

from hangman.importer.formats.delimited import read_delimited
from hangman.importer.layout.separators import CSV_SEPARATORS, find_separator, sample_of
from hangman.importer.table import Role, Row, Table, excerpt
from hangman.text import tr

_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*+>", re.IGNORECASE)
HTML = re.compile(r"</\w|<(?:br|img)\b|&#?\w{2,8};", re.IGNORECASE)
_UNSHOWN = re.compile(r"<(style|script)\b.*?(?:</\1\s*+>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.DOTALL)
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*+>")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")
_CLOZE_START = r"\{\{c\d{1,3}(?:,\d{1,3})*+::"
_CLOZE_EDGE = re.compile(rf"({_CLOZE_START}|\}}\}})")
_MARKUP = re.compile(rf"\[sound:|{_CLOZE_START}|&nbsp;|<br ?/?>|<(?:div|span|style)[ >]|<img src")
_MAX_CLOZES = 20
_MAX_CLOZE_LENGTH = 2000


def is_anki(lines: list[str]) -> bool:
    """Older exports have no opening lines, only tabs and Anki's markup."""
    opening = [line for line in lines[:100] if line.strip()]
    if opening and _DIRECTIVE.match(opening[0].lstrip()):
        return True
    return any("\t" in line and _MARKUP.search(line) for line in opening)


def read_anki(lines: list[str]) -> Table:
    table = Table(only_entries=True)
    settings: dict[str, str] = {}
    start = 0
    while start < len(lines) and (not (line := lines[start].lstrip()) or line.startswith("#")):
        if directive := _DIRECTIVE.match(line):
            settings[directive[1].lower()] = line[directive.end() :]
        elif "\t" in line.strip():
            break  # a GUID may begin with #
        start += 1
        if line:
            table.skip(start, line, tr("An Anki setting."))
    separator = _separator(settings.get("separator", ""), lines[start:])
    _apply(table, settings, separator)
    has_html = settings.get("html", "true").strip().lower() != "false"
    for row in read_delimited(lines, separator, start).rows:
        _add_note(table, row, has_html)
    return table


def _separator(setting: str, lines: list[str]) -> str:
    named = _SEPARATORS.get(setting.strip().lower(), setting[:1])
    sample = sample_of(lines)
    found = find_separator(sample)
    # A spreadsheet that saves the file again changes the separator, but not the setting.
    is_stale = found in CSV_SEPARATORS and all(named not in s and found in s for s in sample)
    if named in _SEPARATORS.values() and not is_stale:
        return named
    return found if found in CSV_SEPARATORS else "\t"


def _apply(table: Table, settings: dict[str, str], separator: str) -> None:
    table.only_entries = bool(settings)
    table.title = excerpt(settings.get("deck", ""))
    if "columns" in settings:
        table.header = settings["columns"].split(separator)
    for name, value in settings.items():
        if name.endswith(" column") and re.fullmatch(r"\d{1,3}", value.strip()):
            table.roles[int(value)] = Role.METADATA


def _add_note(table: Table, row: Row, has_html: bool) -> None:
    cells = [_plain(cell, has_html) for cell in row.cells]
    if not any(map(str.strip, cells)):
        table.skip_row(row, tr("Only pictures or sound."))
        return
    if any("::image-occlusion:" in cell for cell in cells):
        table.skip_row(row, tr("An image occlusion note, which hides part of a picture."))
        return
    place = next((i for i, cell in enumerate(cells) if _has_cloze(cell)), None)
    if place is None:
        table.add(row.line, cells)
        return
    is_short = len(cells[place]) <= _MAX_CLOZE_LENGTH
    deletions = _deletions(cells[place]) if is_short else []
    if not is_short or len(deletions) > _MAX_CLOZES:
        table.skip_row(row, tr("A cloze note too long to make a clue."))
        return
    if not deletions:
        table.skip_row(row, tr("A cloze deletion that is never closed."))
        return
    # The sentence takes the place of the next field, which holds extra remarks.
    for answer, sentence in deletions:
        table.add(row.line, [*cells[:place], answer, sentence])
    table.note(tr("Each cloze deletion is a word, and its sentence is the clue."))


def _has_cloze(cell: str) -> bool:
    return "{{" in cell and re.search(_CLOZE_START, cell) is not None


def _deletions(note: str) -> list[tuple[str, str]]:
    """Each answer, with the sentence in which it and the others at its depth are blanks."""
    text = ""
    opened: list[int] = []
    spans: list[tuple[int, int, int]] = []
    for place, piece in enumerate(_CLOZE_EDGE.split(note)):
        if place % 2 == 0 or (piece == "}}" and not opened):
            text += piece
        elif piece != "}}":
            opened.append(len(text))
        else:
            start = opened.pop()
            text = text[:start] + text[start:].partition("::")[0]  # a hint follows the colons
            spans.append((start, len(text), len(opened)))
    spans.sort(key=lambda span: (span[0], span[2]))
    deletions = []
    for start, end, depth in spans[: _MAX_CLOZES + 1]:
        sentence = text
        for blank_start, blank_end, _ in (s for s in reversed(spans) if s[2] == depth):
            sentence = f"{sentence[:blank_start]}___{sentence[blank_end:]}"
        deletions.append((text[start:end], sentence))
    return deletions


def _plain(cell: str, has_html: bool) -> str:
    cell = _SOUND.sub("", cell)
    return without_html(cell) if has_html else cell


def without_html(cell: str) -> str:
    shown = _TAG.sub("", _BREAK.sub(" ", _UNSHOWN.sub("", cell)))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), shown)
