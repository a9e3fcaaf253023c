"""Write site/locale/messages.pot, bring every catalogue up to date, and list what each lacks."""

import argparse
import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from hangman_tools.build.catalogues import (
    LOCALE,
    locale_of,
    missing,
    mistakes,
    read_catalogue,
    to_translate,
)
from hangman_tools.build.messages import all_messages
from hangman_tools.errors import run_command


def write(file: Path, catalogue: Catalog) -> None:
    # Line numbers would change with every edit of the source.
    write_po(text := io.BytesIO(), catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    file.write_bytes(text.getvalue())


def update(folder: Path, new_codes: list[str]) -> list[str]:
    """Returns a report, line by line."""
    template = all_messages()
    catalogues = {
        folder / f"{locale}.po": Catalog(
            locale, header_comment=template.header_comment, project=template.project, fuzzy=False
        )
        for locale in map(locale_of, new_codes)
    }
    catalogues |= {file: read_catalogue(file) for file in folder.glob("*.po")}
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "messages.pot", template)
    report = [f"{folder / 'messages.pot'}: {len(template)} messages"]
    for file, catalogue in sorted(catalogues.items()):
        catalogue.update(to_translate(catalogue, template), update_creation_date=False)
        write(file, catalogue)
        report.append(f"{file}: {len(missing(catalogue, template))} to translate")
        report += [f"  {mistake}" for mistake in mistakes(catalogue, template)]
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language to start, such as de")
    print(*update(LOCALE, parser.parse_args().codes), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(run_command(main))
