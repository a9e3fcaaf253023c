"""Tables that stand side by side, which are read one after another."""

from hangman.importer.layout.groups import name_groups, set_subheadings_aside
from hangman.importer.layout.headers import TopRow, is_header, set_headings_aside
from hangman.importer.layout.vocabulary import is_word_label, role_of
from hangman.importer.remedies import LEAVE_OUT, doubt
from hangman.importer.table import Role, Row, Table
from hangman.text import tr

_HEADER_REACH = 12


def stack_blocks(table: Table, has_header: bool | None) -> TopRow | None:
    """Set each table's headings aside, and put its rows under those of the one to its left."""
    spans = _spans(table)
    if not spans:
        return _without_headings(table, has_header)
    blocks = [_block(table, span) for span in spans]
    top_rows = [_without_headings(block, has_header) for block in blocks]
    table.rows, table.header = [], blocks[0].header
    table.title = table.title or blocks[0].title
    for block in blocks[1:]:
        if block.rows and not block.header:
            reason = tr("From here on, the columns beside the list are read.")
            block.rows[0] = block.rows[0].doubted(doubt(reason, LEAVE_OUT))
    for block in blocks:
        table.rows += block.rows
        table.skipped += block.skipped
    table.note(tr("Tables that stand side by side are read one after another."))
    return next((top for top in top_rows if top and top.is_in_doubt), top_rows[0])


def _without_headings(table: Table, has_header: bool | None) -> TopRow | None:
    top_row = set_headings_aside(table, has_header)
    set_subheadings_aside(table, top_is_entry=has_header is False)
    name_groups(table)
    return top_row


def _block(table: Table, span: slice) -> Table:
    block = Table(only_entries=table.only_entries, bold_lines=table.bold_lines)
    block.header, block.headings = table.header[span], table.headings.copy()
    for row in table.rows:
        block.add(row.line, row.cells[span])
    return block


def _spans(table: Table) -> list[slice]:
    """The columns of each table, or nothing if there is only one."""
    if table.verbatim or table.roles or table.word_first or not table.rows or table.width < 2:
        return []
    tops = [Row(0, table.header)] if table.header else table.rows[:_HEADER_REACH]
    for row in tops:
        if spans := _under_repeated_labels(row, table.width):
            return spans
    spans = _between_empty_columns(table)
    widths = {span.stop - span.start for span in spans}
    if len(spans) < 2 or len(widths) > 1 or widths == {1}:
        return []
    # An empty column may also divide one table, but then its two sides differ in kind.
    header = next(filter(is_header, tops), None)
    if header and len({_roles(header, span) for span in spans}) > 1:
        return []
    return spans if len({_kinds(table, span) for span in spans}) == 1 else []


def _under_repeated_labels(row: Row, width: int) -> list[slice]:
    labels = [cell.strip().lower() for cell in row.cells]
    first = next(filter(None, labels), "")
    starts = [column for column, label in enumerate(labels) if label == first]
    spans = [slice(*ends) for ends in zip(starts, [*starts[1:], width], strict=True)]
    headings = {tuple(filter(None, labels[span])) for span in spans}
    if len(spans) < 2 or len(headings) > 1:
        return []
    is_labelled = is_word_label(first) or is_header(Row(row.line, row.cells[spans[0]]))
    return spans if is_labelled else []


def _between_empty_columns(table: Table) -> list[slice]:
    filled: set[int] = set()
    width = table.width
    for row in table.rows:
        filled.update(column for column, cell in enumerate(row.cells) if cell.strip())
        if len(filled) == width:
            break
    starts = sorted(column for column in filled if column - 1 not in filled)
    stops = sorted(column + 1 for column in filled if column + 1 not in filled)
    return [slice(*ends) for ends in zip(starts, stops, strict=True)]


def _roles(header: Row, span: slice) -> tuple[Role | None, ...]:
    return tuple(role_of(header.cell(column + 1)) for column in range(span.start, span.stop))


def _kinds(table: Table, span: slice) -> tuple[bool, ...]:
    """For each column, whether it is mostly varied text, as against figures or categories."""
    kinds = []
    for column in range(span.start + 1, span.stop + 1):
        values = [value for row in table.rows[:200] if (value := row.cell(column).strip())]
        texts = {value for value in values if value[0].isalpha() or value[-1].isalpha()}
        kinds.append(2 * len(texts) > len(values))
    return tuple(kinds)
