"""What a teacher can say about a row, as the edits of its grid and its class."""

from hangman.model.lessons.grid import Correction, Corrections, Row
from hangman.model.lessons.school_class import OUTSIDER, Alias, SchoolClass, alias_key
from hangman.model.lessons.sheet import Line, Sheet


def _saying(row: Row, name: str, pupil: str) -> Corrections:
    return dict.fromkeys(row.ids, Correction(name, pupil, row.key if row.ids[1:] else ""))


def renaming(row: Row, name: str) -> Corrections:
    """The new name then finds its pupil as any other does."""
    return _saying(row, name, "")


def deleting(row: Row) -> Corrections:
    return dict.fromkeys(row.ids, Correction(is_deleted=True))


def merging(line: Line, into: Line) -> Corrections:
    both = Correction(into.row.name, into.pupil, into.row.key)
    return dict.fromkeys((*into.row.ids, *line.row.ids), both)


def separating(row: Row) -> Corrections:
    return dict.fromkeys(row.ids, Correction())


def assigning(sheet: Sheet, line: Line, pupil: str) -> Corrections:
    """If that pupil has a row already, the teacher has now said that the two are one."""
    others = [it for it in sheet.lines_of(pupil) if it != line]
    if others and pupil not in (OUTSIDER, line.pupil):
        return merging(line, others[0])
    return _saying(line.row, line.row.name, pupil)


def learning(school_class: SchoolClass, name: str, pupil: str) -> SchoolClass | None:
    """So that a name is asked about once, unless it could be another pupil's next week."""
    if school_class.called(name) or school_class.is_shared(name):
        return None
    return SchoolClass(aliases={alias_key(name): Alias(pupil)})
