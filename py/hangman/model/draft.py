"""The editor's unsaved work, kept so that a reload loses nothing typed or chosen."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from hangman.engine.codec import FLAT, LATER, SPARSE, named, via
from hangman.runs.rule_choice import RuleChoice


class Layout(NamedTuple):
    """What the list's owner has said about a source. The reader works out whatever is None."""

    word_column: int | None = None
    description_column: int | None = None
    has_header: bool | None = None
    sheet: str | None = None
    encoding: Annotated[str | None, SPARSE] = None


class Source(NamedTuple):
    """A file that is kept beside the draft. One with no name is a long text that was pasted."""

    key: str
    name: str
    layout: Annotated[Layout, FLAT] = Layout()

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0]


class RowId(NamedTuple):
    """A row goes by the word that it came with, so an edit follows it when lines move."""

    source: Annotated[str, named("in")]
    word: Annotated[str, named("was")]
    nth: int = 0


class Edit(NamedTuple):
    """Whatever is None is as the row came. `replaces` is the description that was typed over."""

    word: str | None = None
    description: str | None = None
    replaces: str = ""
    is_dropped: bool = False
    is_heading: Annotated[bool, SPARSE] = False


class Heading(NamedTuple):
    name: str
    alphabet: str
    rules: Annotated[RuleChoice, FLAT]


class _RowEdit(NamedTuple):
    row: Annotated[RowId, FLAT]
    edit: Annotated[Edit, FLAT]


_AS_ROWS = via(list[_RowEdit], lambda edits: [*map(_RowEdit._make, edits.items())], dict)


class Draft(NamedTuple):
    """Of a saved list it holds only the changes, and in `opened` the heading that they began at."""

    list_id: Annotated[str, named("board_id")]
    name: str = ""
    alphabet: str = ""
    text: str = ""
    rules: Annotated[RuleChoice, FLAT] = RuleChoice()
    layout: Annotated[Layout, FLAT] = Layout()
    files: Annotated[tuple[Source, ...], LATER] = ()
    edits: Annotated[Mapping[RowId, Edit], _AS_ROWS, LATER] = MappingProxyType({})
    opened: Heading | None = None
