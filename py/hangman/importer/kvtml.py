"""KVTML 1 and 2, the vocabulary files of KHangMan, Parley and KWordQuiz."""

import re
from xml.parsers import expat

from hangman.engine.errors import InputError
from hangman.importer.foreign import PASTE
from hangman.importer.limits import refuse_if_too_wide
from hangman.importer.safe_xml import Walker
from hangman.importer.table import Table, excerpt

_XML = re.compile(r"\s*+<(?:\?xml|!DOCTYPE|!--|kvtml|svg)")
_ENTRY_PATHS = (["kvtml", "entries", "entry"], ["kvtml", "e"])


def is_xml(text: str) -> bool:
    return _XML.match(text) is not None


class _Vocabulary(Walker):
    """Each entry becomes a row: word, clue, then any other languages."""

    def __init__(self, blank_lines: int) -> None:
        super().__init__()
        self.table = Table(only_entries=True, header=["Word", "Clue"])
        self.blank_lines = blank_lines
        self.line = 0
        self.texts: dict[int, list[str]] = {}
        self.comment: list[str] = []
        self.title: list[str] = []
        self.language = 0

    def enter(self, name: str, attributes: dict[str, str]) -> None:
        super().enter(name, attributes)
        if len(self.path) == 1:
            if name != "kvtml":
                raise InputError(f"That is an XML file, but not a KVTML word list. {PASTE}")
            self.title.append(attributes.get("title", ""))
        elif self.path in _ENTRY_PATHS:
            self.line = self.parser.CurrentLineNumber + self.blank_lines
            self.texts, self.comment, self.language = {}, [], 0
        elif name == "translation":
            given = attributes.get("id", "")
            self.language = int(given) if re.fullmatch(r"\d{1,4}", given) else len(self.texts)
        elif name == "o":
            self.language, self.comment = 0, [attributes.get("r", "")]
        elif name == "t":
            self.language += 1

    def add_text(self, text: str) -> None:
        match self.path:
            case ["kvtml", "entries", "entry", "translation", "text"] | ["kvtml", "e", "o" | "t"]:
                refuse_if_too_wide(self.language + 1)
                self.texts.setdefault(self.language, []).append(text)
            case ["kvtml", "entries", "entry", "translation", "comment"] if self.language == 0:
                self.comment.append(text)
            case ["kvtml", "information", "title"]:
                self.title.append(text)

    def leave(self, name: str) -> None:
        if self.path in _ENTRY_PATHS:
            self._add_entry()
        super().leave(name)

    def _add_entry(self) -> None:
        languages = range(max(self.texts, default=0) + 1)
        word, *translations = ("".join(self.texts.get(number, ())) for number in languages)
        comment = "".join(self.comment).strip()
        clue = comment or next(filter(str.strip, translations), "")
        if not (word + clue).strip():
            self.table.skip(self.line, "", "An entry with no text.")
        others = translations if comment or translations[1:] else []
        self.table.add(self.line, [word, clue, *others])


def read_kvtml(text: str) -> Table:
    document = text.lstrip()
    vocabulary = _Vocabulary(blank_lines=text.count("\n", 0, len(text) - len(document)))
    try:
        vocabulary.walk(document, vocabulary.add_text)
    except (expat.ExpatError, UnicodeError) as error:
        raise InputError(f"That XML file is damaged ({error}). Export it again.") from error
    vocabulary.table.title = excerpt("".join(vocabulary.title))
    return vocabulary.table
