"""OpenDocument spreadsheets. The only module that imports python-calamine."""

from collections.abc import Sequence
from functools import partial

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from hangman.importer.formats.office.archives import archive_of, parts_of, refusing_damage
from hangman.importer.formats.office.sheets import DAMAGED_WORKBOOK, Sheet, read_sheets
from hangman.importer.formats.safe_xml import Walker
from hangman.importer.formats.unsupported import has_password
from hangman.importer.limits import MAX_CELLS, MAX_CHARACTERS, expands_too_far
from hangman.importer.table import Table

_MANIFEST = "META-INF/manifest.xml"
_CELLS = ("table:table-cell", "table:covered-table-cell")


class _Measurer(Walker):
    """calamine writes out every repeat and gap at once, so they are counted beforehand."""

    earlier_cells = sheet_cells = characters = 0
    row = column = width = 0
    rows_repeated = copies = 1

    def enter(self, name: str, attributes: dict[str, str]) -> None:
        super().enter(name, attributes)
        if name == "table:table" and self.path.count(name) == 1:
            self.earlier_cells += self.sheet_cells
            self.row = self.width = self.sheet_cells = 0
        elif name == "table:table-row":
            self.rows_repeated = _count(attributes, "table:number-rows-repeated")
            self.row += self.rows_repeated
            self.column = 0
        elif name in _CELLS:
            repeated = _count(attributes, "table:number-columns-repeated")
            self.column += repeated
            self.copies = repeated * self.rows_repeated
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                self.width = max(self.width, self.column)
                self.sheet_cells = self.row * self.width
                self.add_text(attributes.get("office:string-value", ""))
                self.add_text(attributes.get("table:formula", ""))
        elif name == "text:s":
            self._add_characters(_count(attributes, "text:c"))

    def add_text(self, text: str) -> None:
        if any(name in _CELLS for name in self.path):
            self._add_characters(len(text))

    def _add_characters(self, count: int) -> None:
        self.characters += count * self.copies
        if self.characters > MAX_CHARACTERS or self.earlier_cells + self.sheet_cells > MAX_CELLS:
            raise expands_too_far()


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


def read_ods(content: bytes, sheet_name: str | None) -> Table:
    with refusing_damage(DAMAGED_WORKBOOK):
        parts = parts_of(content)
        if b"encryption-data" in parts[_MANIFEST]:
            raise has_password()
        measurer = _Measurer()
        measurer.walk(parts["content.xml"], measurer.add_text)
        needed = {name: parts[name] for name in ("mimetype", _MANIFEST, "content.xml")}
        book = CalamineWorkbook.from_filelike(archive_of(needed))
        sheets = [
            Sheet(it.name, it.visible == SheetVisibleEnum.Visible, partial(_values, book, it.name))
            for it in book.sheets_metadata
        ]
        return read_sheets(sheets, sheet_name)


def _values(book: CalamineWorkbook, name: str) -> Sequence[Sequence[object]]:
    return book.get_sheet_by_name(name).to_python(skip_empty_area=False)
