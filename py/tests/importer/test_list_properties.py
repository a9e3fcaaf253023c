"""Seeded fuzzing and round trips."""

import csv
import io
import pickle
import random
import zipfile
from pathlib import Path

import pytest

from hangman.engine.alphabet import ALPHABETS, ENGLISH
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_DESCRIPTION, is_canonical
from hangman.engine.spelling import Entry
from hangman.importer.export import write_csv, write_text
from hangman.importer.languages import OWN_LETTERS
from hangman.importer.layout.grids import EVERY_COLUMN
from hangman.importer.reader import read_list
from hangman.text import Text

SAMPLES = Path(__file__).parents[1] / "samples/lists"
PIECES = [
    *"=+-@'\",;|:#*()<>\\ é я\xa0",
    *("cat", "polar bear", "Word", "Clue", " - ", "1. ", "Week 2", "sep=", "///", "12", "#N/A"),
    *("<br>", "&nbsp;", "{{c1::a}}", "[sound:a]", "#separator:", "|--|", "a) ", "Ã©", "<kvtml>"),
]
BREAKS = [*"\n\n\n\n\n\n\t\t\r\0\ufeff\ud800\u2028", "\n\n"]
AWKWARD_WORDS = ["word", "clue", "week 1", "term", "1 a", "2 a", "3 a", "vocabulary list", "true"]


def check(content, chance):
    alphabet = chance.choice([None, None, *ALPHABETS.values()])
    columns = chance.choices([None, None, None, None, 1, 2], k=2)
    try:
        reading = read_list(content, alphabet, *columns)
    except InputError:
        return
    assert reading.word_column in (EVERY_COLUMN, *range(1, len(reading.columns) + 1))
    assert reading.description_column <= len(reading.columns)
    assert all(it.line > 0 and str(it.reason) for it in reading.skipped)
    sentences = (*reading.notes, *(skipped.reason for skipped in reading.skipped))
    assert all(isinstance(sentence, Text) for sentence in sentences)
    assert len(reading.lines) == len(reading.entries) > max(reading.doubts, default=-1)
    assert pickle.loads(pickle.dumps(reading)) == reading
    for word, description, _ in reading.entries:
        assert is_canonical(word, reading.alphabet)
        assert len(description) <= MAX_DESCRIPTION and len(description.splitlines()) <= 1
    assert read_list(write_csv(reading.entries), reading.alphabet).entries == reading.entries


def mutated(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        place = chance.randrange(len(content) + 1)
        piece = chance.choice(PIECES + BREAKS).encode(errors="replace")
        content[place : place + chance.randrange(4)] = chance.choice([piece, chance.randbytes(1)])
    return bytes(content)


def test_random_text():
    chance = random.Random(1)
    for _ in range(4000):
        check("".join(chance.choices(PIECES + BREAKS, k=chance.randint(1, 30))), chance)


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_damaged_samples(path):
    chance = random.Random(2)
    for _ in range(150):
        check(mutated(path.read_bytes(), chance), chance)


def test_damage_inside_a_workbook():
    chance = random.Random(3)
    with zipfile.ZipFile(SAMPLES / "title-row.xlsx") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    for _ in range(100):
        victim, saved = chance.choice(list(members)), io.BytesIO()
        with zipfile.ZipFile(saved, "w") as archive:
            for name, part in members.items():
                archive.writestr(name, mutated(part, chance) if name == victim else part)
        check(saved.getvalue(), chance)


def test_every_line_gives_an_entry_or_a_reason():
    chance = random.Random(4)
    for _ in range(1500):
        separator = chance.choice([",", ";", "\t", " - ", ": ", "///"])
        starts = chance.choices(["", "", "1. ", "- ", "# ", "Week 2 ", "Word" + separator], k=6)
        ends = chance.choices(["", ":", separator + "a pet", separator + "Clue"], k=6)
        lines = [f"{starts[n]}zz{'abcdef'[n]}{ends[n]}" for n in range(6)]
        reading = read_list("\n".join(lines))
        assert len(reading.entries) + len({skipped.line for skipped in reading.skipped}) >= 6


def random_entries(chance, alphabet):
    letters = alphabet.keys + OWN_LETTERS.get(alphabet.code, "")
    words = ["".join(chance.choices(letters + " 1", k=chance.randint(1, 9))) for _ in range(5)]
    words = chance.sample(words + AWKWARD_WORDS, chance.randint(1, 8))
    longest = chance.choice([0, 2, 6])
    descriptions = (
        "".join(chance.choices(PIECES, k=chance.randint(0, longest))).strip() for _ in words
    )
    pairs = dict(zip(words, descriptions, strict=True)).items()
    return tuple(
        Entry(word, description) for word, description in pairs if is_canonical(word, alphabet)
    )


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_exports_come_back_unchanged_and_hold_no_formula(alphabet):
    chance = random.Random(5)
    for _ in range(200):
        if not (entries := random_entries(chance, alphabet)):
            continue
        exported = write_csv(entries)
        assert read_list(exported, alphabet).entries == entries
        assert read_list(exported).entries == entries
        assert read_list(write_text(entries, alphabet), alphabet).entries == entries
        for separator in ",;":
            rows = csv.reader(io.StringIO(exported.decode("utf-8-sig")), delimiter=separator)
            assert not any(c.strip().startswith(tuple("=+-@")) for row in rows for c in row)


def test_text_for_editing_is_plain_where_it_can_be():
    entries = [Entry("cat", "a pet, small"), Entry("owl"), Entry("polar bear")]
    assert write_text(entries, ENGLISH) == "cat - a pet, small\nowl\npolar bear\n"
