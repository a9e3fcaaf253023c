"""Make the current edition of each pack that has a published source: `run.py tool packs`."""

import argparse
import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet
from hangman.engine.secret import canonical
from hangman.model.word_files import british_name, edition_name, pack_file
from hangman.shipped_pools import editions
from hangman_tools.errors import run_command
from hangman_tools.packs.first_words import FIRST_WORDS, first_words
from hangman_tools.packs.pictures import SELECTIONS, emoji_names, picture_names, picture_pack
from hangman_tools.packs.places import capitals, countries
from hangman_tools.paths import WORDLISTS
from hangman_tools.recipes import british
from hangman_tools.recipes.respelling import respell
from hangman_tools.recipes.word_sources import describe, from_npm, write_lines

# A released file never changes: to change a pack, raise its edition here.
EDITIONS = dict.fromkeys(SELECTIONS, 2) | {
    "animals": 3,
    "capitals": 3,
    "countries": 3,
    "food": 3,
    "young-readers": 3,
}
EDITIONS_IN_OTHER_LANGUAGES = dict.fromkeys(SELECTIONS, 2) | {"around-the-house": 1}
# The packs that have an American spelling among their answers, and the edition of each one's twin.
BRITISH_EDITIONS = dict.fromkeys(
    (
        "castles-and-ships",
        "dinosaurs",
        "elements",
        "feelings",
        "food",
        "going-places",
        "instruments",
        "inventions",
    ),
    1,
)


def file_name(pack: str, numbers: dict[str, int] = EDITIONS) -> str:
    return edition_name(f"{pack}.tsv", numbers.get(pack, 1))


def lines(entries: Iterable[tuple[str, str]], alphabet: Alphabet = ENGLISH) -> list[str]:
    ordered = sorted(entries, key=lambda entry: canonical(entry[0], alphabet))
    return [f"{spelling}\t{clue}" for spelling, clue in ordered]


def write_language(folder: Path, alphabet: Alphabet) -> None:
    """A language's names, and its picture packs. The English packs are with the other topics."""
    names = picture_names(alphabet.code)
    write_lines(folder / "names.tsv", [f"{name}\t{emoji}" for name, emoji in names])
    if alphabet != ENGLISH:
        for name in SELECTIONS:
            entries = picture_pack(name, alphabet.code, alphabet)
            file = folder / file_name(name, EDITIONS_IN_OTHER_LANGUAGES)
            write_lines(file, lines(entries, alphabet))


def write_british(out: Path, pack: str, edition: int) -> None:
    american = editions(pack_file(pack))[-1]
    # A model-compiled pack is not generated, so it is only in wordlists/.
    text = ((out if (out / american).exists() else WORDLISTS) / american).read_text("utf-8")
    forms = british.spellings(re.findall("[a-z]+", text.lower()))
    name = edition_name(british_name(pack_file(pack)), edition)
    write_lines(out / name, respell(text, forms).splitlines())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=WORDLISTS, help="in place of wordlists/")
    out = parser.parse_args().out
    places = from_npm("Countries", "countries-list", "countries.min.json", "MIT")
    elements = from_npm("Elements", "periodic-table", "data.json", "ISC")
    for source in (places, elements, *map(emoji_names, ALPHABETS)):
        print(describe(source))
    packs = {
        "capitals": capitals(places),
        "countries": countries(places),
        "elements": ((e["name"], f"Symbol: {e['symbol']}") for e in json.loads(elements.text)),
        **{name: picture_pack(name) for name in SELECTIONS},
    }
    for name, entries in packs.items():
        write_lines(out / "packs" / file_name(name), lines(entries))
    for name, edition in BRITISH_EDITIONS.items():
        write_british(out, name, edition)
    for alphabet in ALPHABETS.values():
        write_language(out / alphabet.code, alphabet)
        entries = first_words(alphabet)
        write_lines(out / pack_file(FIRST_WORDS, alphabet.code), lines(entries, alphabet))
    return 0


if __name__ == "__main__":
    sys.exit(run_command(main))
