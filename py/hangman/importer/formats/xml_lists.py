"""Moodle's glossaries, and KVTML 1 and 2: the files of KHangMan, Parley and KWordQuiz."""

import re
from xml.parsers import expat

from hangman.engine.errors import InputError
from hangman.importer.formats.anki import without_html
from hangman.importer.formats.safe_xml import Walker
from hangman.importer.formats.unsupported import PASTE
from hangman.importer.limits import refusal, refuse_if_too_wide
from hangman.importer.table import Role, Table, excerpt
from hangman.text import tr, tr_in

_XML = re.compile(r"\s*+<(?:\?xml|!DOCTYPE|!--|kvtml|GLOSSARY|svg)")
_ENTRY_PATHS = (
    ["kvtml", "entries", "entry"],
    ["kvtml", "e"],
    ["GLOSSARY", "INFO", "ENTRIES", "ENTRY"],
)


def is_xml(text: str) -> bool:
    return _XML.match(text) is not None


class _EntryWalker(Walker):
    """Each entry becomes a row: word, description, then any other languages."""

    def __init__(self, blank_lines: int) -> None:
        super().__init__()
        self.table = Table(
            only_entries=True,
            roles={1: Role.WORD, 2: Role.DESCRIPTION},
            labels={1: tr_in("a column", "Word"), 2: tr_in("a column", "Clue")},
        )
        self.blank_lines = blank_lines
        self.line = 0
        self.texts: dict[int, list[str]] = {}
        self.comment: list[str] = []
        self.title: list[str] = []
        self.language = 0
        self.locale: list[str] = []

    def enter(self, name: str, attributes: dict[str, str]) -> None:
        super().enter(name, attributes)
        if len(self.path) == 1:
            if name not in ("kvtml", "GLOSSARY"):
                cause = tr("That is an XML file, but not a KVTML word list or a Moodle glossary.")
                raise refusal(cause, PASTE)
            self.title.append(attributes.get("title", ""))
        elif self.path in _ENTRY_PATHS:
            self.line = self.parser.CurrentLineNumber + self.blank_lines
            self.texts, self.comment, self.language = {}, [], 0
        elif name == "identifier":
            self.language = int(attributes.get("id", "0") != "0")
        elif name == "translation":
            given = attributes.get("id", "")
            self.language = int(given) if re.fullmatch(r"\d{1,4}", given) else len(self.texts)
        elif name == "o":
            self.language, self.comment = 0, [attributes.get("r", "")]
            self.locale = self.locale or [attributes.get("l", "")]
        elif name == "t":
            self.language += 1

    def add_text(self, text: str) -> None:
        match self.path:
            case ["kvtml", "entries", "entry", "translation", "text"] | ["kvtml", "e", "o" | "t"]:
                refuse_if_too_wide(self.language + 1)
                self.texts.setdefault(self.language, []).append(text)
            case ["kvtml", "entries", "entry", "translation", "comment"] if self.language == 0:
                self.comment.append(text)
            case ["kvtml", "identifiers", "identifier", "locale"] if self.language == 0:
                self.locale.append(text)
            case ["GLOSSARY", "INFO", "ENTRIES", "ENTRY", "CONCEPT"]:
                self.texts.setdefault(0, []).append(text)
            case ["GLOSSARY", "INFO", "ENTRIES", "ENTRY", "DEFINITION"]:
                self.comment.append(text)
            case ["kvtml", "information", "title"] | ["GLOSSARY", "INFO", "NAME"]:
                self.title.append(text)

    def leave(self, name: str) -> None:
        if self.path in _ENTRY_PATHS:
            self._add_entry()
        super().leave(name)

    def _add_entry(self) -> None:
        languages = range(max(self.texts, default=0) + 1)
        word, *translations = ("".join(self.texts.get(number, ())) for number in languages)
        comment = "".join(self.comment).strip()
        if self.path[0] == "GLOSSARY":
            comment = without_html(comment)
        description = comment or next(filter(str.strip, translations), "")
        if not (word + description).strip():
            self.table.skip(self.line, "", tr("An entry with no text."))
        others = translations if comment or translations[1:] else []
        self.table.add(self.line, [word, description, *others])


def read_xml(text: str) -> Table:
    document = text.lstrip()
    walker = _EntryWalker(blank_lines=text.count("\n", 0, len(text) - len(document)))
    try:
        walker.walk(document, walker.add_text)
    except expat.ExpatError as error:
        line = str(error.lineno + walker.blank_lines)
        raise InputError(
            tr("That XML file is damaged (line {line}). Export it again.", line=line)
        ) from error
    except UnicodeError as error:
        raise InputError(tr("That XML file is damaged. Export it again.")) from error
    walker.table.title = excerpt("".join(walker.title))
    walker.table.alphabet_code = re.split("[-_@.]", "".join(walker.locale).strip().lower())[0]
    return walker.table
