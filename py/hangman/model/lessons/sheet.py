"""A grid laid against its class: whose each row is, and who has none."""

from collections import Counter
from typing import Literal, NamedTuple

from hangman.engine.names import name_key
from hangman.model.lessons.grid import Grid, Row
from hangman.model.lessons.school_class import OUTSIDER, SchoolClass

# The name is nobody's, or several pupils', or that of a pupil who has a row already.
Doubt = Literal["", "unknown", "shared", "taken"]


class Line(NamedTuple):
    """`twin` numbers the rows that nothing else tells apart, as they came in. Others have 0."""

    row: Row
    name: str
    pupil: str = ""
    doubt: Doubt = ""
    twin: int = 0


class Sheet(NamedTuple):
    """`lines` are by name, and never by score. `missing` are the names of pupils with none."""

    grid: Grid
    school_class: SchoolClass | None
    lines: tuple[Line, ...]
    missing: tuple[str, ...]

    def line(self, key: str) -> Line | None:
        return next((it for it in self.lines if it.row.key == key), None)

    def lines_of(self, pupil: str) -> list[Line]:
        return [it for it in self.lines if it.pupil == pupil]


def _matched(grid: Grid, school_class: SchoolClass) -> list[Line]:
    register, lines = school_class.register, []
    taken = {(row.pupil, row.attempt) for row in grid.rows}
    for row in grid.rows:
        found = [row.pupil] if row.pupil else school_class.candidates(row.name, grid.made_at)
        if len(found) != 1:
            is_shared = school_class.is_shared(row.name)
            lines.append(Line(row, row.name, doubt="shared" if is_shared else "unknown"))
        elif (pupil := found[0]) not in register:
            lines.append(Line(row, row.name, OUTSIDER))
        elif not row.pupil and (pupil, row.attempt) in taken:
            lines.append(Line(row, row.name, doubt="taken"))
        else:
            taken.add((pupil, row.attempt))
            lines.append(Line(row, register[pupil], pupil))
    return lines


def _place(line: Line) -> tuple[str, int]:
    return name_key(line.name), line.row.attempt


def sheet_of(grid: Grid, school_class: SchoolClass | None) -> Sheet:
    lines = (
        _matched(grid, school_class) if school_class else [Line(it, it.name) for it in grid.rows]
    )
    alike, numbered = Counter(map(_place, lines)), []
    seen: Counter[tuple[str, int]] = Counter()
    for line in sorted(lines, key=_place):
        seen[place := _place(line)] += 1
        numbered.append(line._replace(twin=seen[place] * (alike[place] > 1)))
    present, register = {it.pupil for it in lines}, school_class.register if school_class else {}
    missing = tuple(name for id, name in register.items() if id not in present)
    return Sheet(grid, school_class, tuple(numbered), missing)
