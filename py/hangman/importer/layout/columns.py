"""Choosing the columns that hold the words and the descriptions."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice, starmap
from statistics import fmean

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.importer.doubts import gives_away
from hangman.importer.languages import PARTICLE, fits, unplayable_script
from hangman.importer.layout.vocabulary import is_grammar, is_section, role_of
from hangman.importer.table import Role, Row, Table, excerpt
from hangman.text import Readable, Text, joined, tr, tr_count, tr_in

_SAMPLE_ROWS = 200
_SAMPLE_LENGTH = 200
_LABEL_LENGTH = 40
# IDs such as W001, dates such as 3 Sep 2025, web addresses, pronunciations and ticks.
_CODE = re.compile(
    r"[^\s\d]*+\d\S*+|\d{1,2}\.? \w{3,9}\.? \d{2,4}|\w{3,9} \d{1,2}, \d{4}|https?://\S++"
    r"|/[^/]++/|\[[^\]]++\]|true|false|[^\W\u2e80-\ud7ff][.)]?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Column:
    number: int
    label: Readable
    role: Role | None
    values: list[str]
    # Shares from 0 to 1: of the rows that hold text here, and of the values that differ.
    text_share: float
    variety: float
    # Less particles, which make “le jus de pomme” longer than “juice”, but no definition.
    mean_words: float

    @property
    def is_short(self) -> bool:
        return self.mean_words <= 2

    @property
    def is_a_section(self) -> bool:
        return isinstance(self.label, str) and is_section(self.label)

    @property
    def numbered_label(self) -> Text:
        return tr_in("a column", "{number} ({label})", number=self.number, label=self.label)

    def _mostly(self, holds: Callable[[str], bool]) -> bool:
        return 2 * sum(map(holds, self.values)) > len(self.values)

    def may_explain(self, other: "Column", *, word_first: bool) -> bool:
        """Whether these read more like descriptions to a short column than like things to guess."""
        if other is self:
            return False
        if self._mostly(lambda value: value.endswith("?") or "__" in value):
            return not word_first or self.mean_words > 4
        # “The Lion King” is as long as “a small pet”, but its capitals make it a name.
        is_prose = self._mostly(lambda value: value.split()[-1].islower())
        if word_first:
            return is_prose and self.mean_words > 4 and other.mean_words < 1.5
        return self.mean_words > 4 or (is_prose and self.mean_words > 2 * other.mean_words)


def _sample(table: Table) -> list[Row]:
    return table.rows[:: len(table.rows) // _SAMPLE_ROWS + 1]


def describe_columns(table: Table) -> list[Column]:
    rows = _sample(table)
    columns = []
    for number in range(1, table.width + 1):
        values = [value for row in rows if (value := row.cell(number)[:_SAMPLE_LENGTH].strip())]
        # A column that few rows fill may have fallen between the sampled ones.
        reaching = (it.cells[number - 1] for it in table.rows if len(it.cells) >= number)
        everywhere = (cell[:_SAMPLE_LENGTH].strip() for cell in reaching if cell)
        first = list(islice(filter(None, everywhere), 3))
        values = values or first
        heading = "".join(table.header[number - 1 : number]).strip()
        label = table.labels.get(number) or excerpt(heading or ", ".join(first), _LABEL_LENGTH)
        columns.append(
            Column(
                number,
                label or tr_in("a column", "(empty)"),
                table.roles.get(number) or role_of(heading),
                values,
                text_share=sum(map(_is_text, values)) / max(len(rows), 1),
                variety=len(set(values)) / max(len(values), 1),
                mean_words=fmean([len(PARTICLE.sub("", it).split()) for it in values] or [0]),
            )
        )
    return columns


def _is_text(value: str) -> bool:
    if not any(map(str.isalpha, value)) or _CODE.fullmatch(value):
        return False
    return not is_section(value) and not is_grammar(value)


def check_column(number: int | None, lowest: int, columns: list[Column]) -> None:
    if number is not None and not lowest <= number <= len(columns):
        raise InputError(
            tr_count(
                "There is no column {number}: this list has only column {count}.",
                "There is no column {number}: this list has columns 1 to {count}.",
                len(columns),
                number=str(number),
            )
        )


def choose_words(
    columns: list[Column], alphabet: Alphabet | None, word_first: bool
) -> tuple[int, Text | None]:
    """The likeliest column, and a question if another is about as likely."""
    for role in (Role.WORD, Role.PERHAPS_WORD):
        # “Term” may head a column of numbers. Left empty, it is still the word column.
        named = [c for c in columns if c.role is role and any(map(_has_letter, c.values))]
        named = named or [c for c in columns if c.role is role is Role.WORD and not c.values]
        if named:
            varied = [column for column in named if column.variety > 0.5]
            return _playable(varied or named, alphabet)[0].number, None
    candidates = _playable(_candidates(columns), alphabet)
    best, *others = candidates
    if best.role in (Role.DESCRIPTION, Role.METADATA) and best.values and columns[1:]:
        return best.number, _question(columns)
    if word_first and any(map(_has_letter, columns[0].values)) and not others:
        return (best if best.is_short else columns[0]).number, None
    short = [column for column in candidates if column.is_short]
    if explained := [c for c in short if best.may_explain(c, word_first=word_first)]:
        return explained[0].number, _question([best, *explained])
    if short and others[1:] and (len(short) > 2 or best.variety < 0.8) and best.role is None:
        return best.number, _question(candidates)
    return best.number, None


def instead_of_unplayable(
    table: Table, columns: list[Column], word_column: int
) -> tuple[int, Text | None] | None:
    """If no alphabet has the words' script: another column, and a question if several would do."""
    script = unplayable_script(columns[word_column - 1].values)
    if not script:
        return None
    others = [c for c in columns if c.text_share and not unplayable_script(c.values)]
    others = [column for column in others if column.role is not Role.METADATA]
    if not others:
        raise InputError(
            tr("The words are in {script} script, which the game has no keys for.", script=script)
        )
    fullest = _full(others, 0.5)
    best, *rivals = [column for column in fullest if column.mean_words <= 3] or fullest
    table.note(
        tr(
            "The game has no keys for {script} script, so column {column} is played.",
            script=script,
            column=best.numbered_label,
        )
    )
    return best.number, _question([best, *rivals]) if rivals else None


def _has_letter(value: str) -> bool:
    return any(map(str.isalpha, value))


def _candidates(columns: list[Column]) -> list[Column]:
    """Narrow the columns by one test after another, passing over any that none would survive."""
    left = [c for c in columns if any(map(_has_letter, c.values))] or columns
    left = [c for c in left if c.role is not Role.METADATA] or left
    left = [c for c in left if c.role not in (Role.DESCRIPTION, Role.PERHAPS_DESCRIPTION)] or left
    fullest = max(column.text_share for column in left)
    left = [c for c in left if c.text_share >= fullest / 2]
    return [c for c in left if c.variety > 0.5 or not any(map(_is_term_like, left))] or left


def _is_term_like(column: Column) -> bool:
    return column.is_short and column.variety > 0.5


def _playable(columns: list[Column], alphabet: Alphabet | None) -> list[Column]:
    if alphabet is None:
        return columns
    fitting = [c for c in columns if 2 * sum(fits(v, alphabet) for v in c.values) >= len(c.values)]
    return fitting or columns


def _question(candidates: list[Column]) -> Text:
    *first, last = (column.numbered_label for column in candidates[:4])
    return tr(
        "Which column holds the words: {first} or {last}?", first=joined(", ", first), last=last
    )


def choose_descriptions(table: Table, columns: list[Column], word_column: int) -> int:
    others = [column for column in columns if column.number != word_column and column.values]
    if named := [column for column in others if column.role is Role.DESCRIPTION]:
        # A translation that every row has is a better clue than a hint that few have.
        translations = [column for column in others if column.role is Role.LANGUAGE]
        return _full([*named, *translations], 0.5)[0].number
    texts = [c for c in others if c.role is not Role.METADATA and c.text_share > 0]
    texts = [c for c in texts if 2 * sum(map(_is_text, c.values)) >= len(c.values)]
    if not texts and len(columns) == 2:
        # Beside the words, “seven, 7” or “water, H2O” is a description; before, a row number.
        texts = [c for c in others if c.number > word_column and c.role is not Role.METADATA]
    texts.sort(key=lambda c: (c.number < word_column, c.number))
    texts = _full([column for column in texts if column.variety > 0.5] or texts, 0.7)
    discreet = [c for c in texts if not _mostly_gives_away(table, word_column, c.number)]
    return (discreet or texts)[0].number if texts else 0


def _full(columns: list[Column], share: float) -> list[Column]:
    """Those that have text in at least this share of the rows that the fullest has."""
    fullest = max((column.text_share for column in columns), default=0)
    return [column for column in columns if column.text_share >= share * fullest]


def _mostly_gives_away(table: Table, word_column: int, column: int) -> bool:
    pairs = [
        (row.cell(word_column)[:_SAMPLE_LENGTH], row.cell(column)[:_SAMPLE_LENGTH])
        for row in _sample(table)
    ]
    return 2 * sum(starmap(gives_away, pairs)) > len(pairs)
