"""Make the category packs that have a published source: `run.py tool packs`.

The choices below (territories, what names an animal, what suits a child) are model-labelled.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from hangman.engine.secret import Entry, canonical, tidy
from hangman_tools.errors import run_command
from hangman_tools.paths import WORDLISTS
from hangman_tools.word_sources import Source, describe, from_npm, write_lines

# Dependencies and the like, which the source lists among countries.
TERRITORIES = """
    AC AI AQ AS AW AX BL BM BQ BV CC CK CW CX EH FK FO GF GG GI GL GP GS GU HK HM IM IO JE KY MF MO
    MP MQ MS NC NF NU PF PM PN PR RE SH SJ SX TA TC TF TK UM VG VI WF YT
"""
# Labels that describe a drawing, or name nothing that a child would guess.
UNFIT_LABELS = """
    guide dog, service dog, black cat, pig nose, paw prints, two-hump camel, hatching chick,
    front-facing baby chick, feather, wing, black bird, phoenix, dragon, unicorn, sauropod,
    spouting whale, spiral shell, spider web, microbe, green apple, leafy green, root vegetable,
    meat on bone, poultry leg, cut of meat, stuffed flatbread, cooking, shallow pan of food,
    pot of food, bowl with spoon, canned food, steaming bowl, oden, fish cake with swirl, dango,
    takeout box, soft ice cream, rice cracker
"""
PLAINER_LABELS = {
    "baby chick": "chick",
    "lady beetle": "ladybug",
    "red apple": "apple",
    "ear of corn": "corn",
    "ginger root": "ginger",
    "brown mushroom": "mushroom",
    "baguette bread": "baguette",
    "cheese wedge": "cheese",
    "green salad": "salad",
    "cooked rice": "rice",
    "curry rice": "curry",
    "roasted sweet potato": "sweet potato",
    "honey pot": "honey",
}
# Later emoji are blank boxes on many school devices.
NEWEST_EMOJI = 15
YOUNG_READERS_LENGTHS = range(3, 9)
# Violence, drink and tobacco, and words that the old list meant innocently but now start taunts.
NOT_FOR_YOUNG_READERS = """
    blood bleed bullet dead death die died dies drown dying firearm gun hang hung kill killed murder
    pistol poison shoot shot slit spank weapon whip whipped beer drunk snuff tobacco whiskey whisky
    wine babe breast bum crazy devil dwarf fat gay hell homely hump jerk lame lover pussycat queer
    savage screw strip tramp ugly undress
"""


def places(source: Source) -> Iterator[tuple[str, str]]:
    for code, country in json.loads(source.text).items():
        if code not in TERRITORIES.split():
            yield country["name"], country["capital"]


def emoji(source: Source, groups: Source, kind: str) -> Iterator[Entry]:
    subgroups = json.loads(groups.text)["subgroups"]
    unfit = {label.strip() for label in UNFIT_LABELS.split(",")}
    # A whole animal makes a better clue than its face, so faces come last and lose to it.
    for item in sorted(json.loads(source.text), key=lambda item: item["label"].endswith(" face")):
        label = item["label"].removesuffix(" face")
        is_kind = subgroups.get(str(item.get("subgroup")), "").startswith(kind)
        if is_kind and label not in unfit and item["version"] <= NEWEST_EMOJI:
            yield Entry(PLAINER_LABELS.get(label, label), item["emoji"])


def young_readers(source: Source) -> Iterator[Entry]:
    # The ranking has had the blocklists applied, and holds no names or abbreviations.
    ranked = set((WORDLISTS / "ranked.txt").read_text(encoding="utf-8").split())
    ranked -= set(NOT_FOR_YOUNG_READERS.split())
    for word in re.findall(r"^  '([a-z]+)',?$", source.text, re.MULTILINE):
        if word in ranked and len(word) in YOUNG_READERS_LENGTHS:
            yield Entry(word)


def lines(entries: Iterable[Entry]) -> list[str]:
    """Each entry once, and without a clue that would give it away."""
    unique: dict[str, str] = {}
    for text, clue in entries:
        word = canonical(text)
        is_fair = clue and f" {word} " not in f" {tidy(clue)} "
        unique.setdefault(word, f"{text}\t{clue}" if is_fair else text)
    return [unique[word] for word in sorted(unique)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=WORDLISTS / "packs")
    out = parser.parse_args().out
    countries = from_npm("Countries", "countries-list", "countries.min.json", "MIT")
    elements = from_npm("Elements", "periodic-table", "data.json", "ISC")
    labels = from_npm("Emoji labels", "emojibase-data", "en/data.json", "MIT, Unicode data")
    groups = from_npm("Emoji groups", "emojibase-data", "meta/groups.json", "MIT, Unicode data")
    easy = from_npm("Dale-Chall easy words", "dale-chall", "index.js", "MIT")
    for source in (countries, elements, labels, groups, easy):
        print(describe(source))
    packs = {
        "capitals": (Entry(city, f"Capital of {land}") for land, city in places(countries)),
        "countries": (Entry(land, f"Its capital is {city}") for land, city in places(countries)),
        "elements": (Entry(e["name"], f"Symbol: {e['symbol']}") for e in json.loads(elements.text)),
        "animals": emoji(labels, groups, "animal"),
        "food": emoji(labels, groups, "food"),
        "young-readers": young_readers(easy),
    }
    for name, entries in packs.items():
        write_lines(out / f"{name}.tsv", lines(entries))
    return 0


if __name__ == "__main__":
    sys.exit(run_command(main))
