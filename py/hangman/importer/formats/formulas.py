"""The apostrophe that keeps a spreadsheet from running a cell as a formula."""

import re

# Stands in for the result of a formula that was saved without one.
UNSAVED_FORMULA = "#FORMULA!"

# Where Excel expects semicolons, it starts a new cell after each one, even inside quotes.
_CELL_START = "(^|;)"
_FORMULA = "(?=[\\s'\"]*+[-=+@＝＋－＠])"
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(_CELL_START + "'" + _FORMULA)


def guarded(cell: str) -> str:
    return _UNGUARDED.sub(r"\1'", cell)


def unguarded(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell)
