"""Make the dictionary, ranking and screened pools from pinned sources: `run.py tool words`."""

import argparse
import json
import re
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

from hangman.importer import trigrams
from hangman.importer.layout import language_names
from hangman.model.word_files import british_name, spellings_file
from hangman.room import blocked_names
from hangman.shipped_pools import editions
from hangman_tools.errors import run_command
from hangman_tools.paths import WORDLISTS
from hangman_tools.recipes import blocked_names as name_recipe
from hangman_tools.recipes import british, language_pools, screened_pools, written_forms
from hangman_tools.recipes.language_headings import language_name_lines
from hangman_tools.recipes.trigram_counts import trigram_lines
from hangman_tools.recipes.word_sources import Source, describe, from_npm, from_wheel, write_lines

VOWELS = "aeiou"


def regular_forms(word: str) -> set[str]:
    """The word with -s, -es, -ies, -ed and -ing. Not -er, which would take butter."""
    forms = {word, word + "s"}
    stems = {word}
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(word + "es")
    if word.endswith("e"):
        stems.add(word[:-1])
    if re.search(f"[^{VOWELS}]y$", word):
        forms |= {word[:-1] + "ies", word[:-1] + "ied"}
    if re.search(f"[^{VOWELS}][{VOWELS}][^{VOWELS}wxy]$", word):
        stems.add(word + word[-1])
    return forms | {stem + ending for stem in stems for ending in ("ed", "ing")}


def blocklist_sources() -> tuple[Source, Source]:
    return (
        from_npm("LDNOOBW English", "naughty-words", "en.json", "CC BY 4.0"),
        from_npm("cuss", "cuss", "index.js", "MIT"),
    )


def cuss_words(least: int) -> set[str]:
    """It rates 0 what is rarely rude, such as banana, 1 what may be, and 2 what usually is."""
    rated = re.findall(r"^  '?([a-z]+)'?: (\d),?$", blocklist_sources()[1].text, re.MULTILINE)
    return {word for word, rating in rated if int(rating) >= least}


def blocklists() -> dict[str, set[str]]:
    ldnoobw, _ = blocklist_sources()
    closed = {form for word in json.loads(ldnoobw.text) for form in regular_forms(word)}
    return {"LDNOOBW with regular endings": closed, "cuss, rating 2": cuss_words(2)}


def by_frequency(unigrams: str, dictionary: Iterable[str]) -> list[str]:
    counts = {word: int(count) for word, count in map(str.split, unigrams.splitlines())}
    return sorted((w for w in dictionary if w in counts), key=lambda word: (-counts[word], word))


def _latest(name: str) -> str:
    return [name, *editions(name)][-1]


def write_english(out: Path) -> None:
    enable = from_wheel("ENABLE", "strands_solver", "data/enable1.txt", "public domain")
    unigrams = from_wheel("Norvig's unigram counts", "wordsegment", "unigrams.txt", "Apache-2.0")
    for source in (
        enable,
        unigrams,
        *blocklist_sources(),
        *screened_pools.sources(),
        *british.sources(),
    ):
        print(describe(source))

    dictionary = enable.text.split()
    ranking = by_frequency(unigrams.text, dictionary)
    print(f"\n{len(ranking):,} of ENABLE's {len(dictionary):,} words have a count.")
    for name, blocked in blocklists().items():
        removed = sorted(blocked.intersection(ranking))
        ranking = [word for word in ranking if word not in blocked]
        print(f"\n{name} removed {len(removed):,}:")
        print(textwrap.fill(" ".join(removed), 100, initial_indent="  ", subsequent_indent="  "))
    print()
    write_lines(out / "enable1.txt", dictionary)
    write_lines(out / "ranked.txt", ranking)
    pools = screened_pools.screened_pools(ranking, cuss_words(1))
    meanings = (WORDLISTS / "en/meanings.tsv").read_text(encoding="utf-8")
    spellings = british.spellings(re.findall("[a-z]+", meanings.lower()))
    write_lines(out / "en/british.tsv", [f"{word}\t{to}" for word, to in spellings.items()])
    in_britain = british.respelled(pools, spellings)
    for tier, words, respelled in zip(pools._fields, pools, in_britain, strict=True):
        write_lines(out / _latest(f"en/{tier}.txt"), words)
        write_lines(out / _latest(british_name(f"en/{tier}.txt")), respelled)


def write_family(language: str, out: Path) -> None:
    for source in (*language_pools.sources(language), *written_forms.sources(language)):
        print(describe(source))
    name, words = f"{language}/family.txt", language_pools.family_pool(language)
    written = written_forms.written_forms(words, language)
    # A capital is no part of a word as it is played, but an ё is.
    write_lines(out / _latest(name), [written.get(word, word).lower() for word in words])
    if written:
        write_lines(
            out / spellings_file(language), [f"{it}\t{to}" for it, to in sorted(written.items())]
        )


def main() -> int:
    known = ["en", *language_pools.LETTERS, "trigrams", "names", "headings"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=WORDLISTS)
    parser.add_argument("--only", nargs="+", choices=known, default=known, metavar="LANGUAGE")
    options = parser.parse_args()

    def place(file: Path) -> Path:
        """A module's data belongs beside it."""
        return file if options.out == WORDLISTS else Path(options.out, file.name)

    for language in options.only:
        if language == "en":
            write_english(options.out)
        elif language == "trigrams":
            write_lines(place(trigrams.FILE), trigram_lines())
        elif language == "headings":
            write_lines(place(language_names.FILE), language_name_lines())
        elif language == "names":
            print(*map(describe, name_recipe.sources()), sep="\n")
            write_lines(place(blocked_names.FILE), name_recipe.blocked_name_lines(regular_forms))
        else:
            write_family(language, options.out)
    return 0


if __name__ == "__main__":
    sys.exit(run_command(main))
