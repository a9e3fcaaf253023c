import hashlib
import subprocess
import sys

import pytest

from hangman.importer import trigrams
from hangman.importer.layout import language_names
from hangman.room import blocked_names
from hangman.shipped_pools import pool_files
from hangman_tools.build.words import word_files
from hangman_tools.commands.figures import figures
from hangman_tools.paths import WORDLISTS
from hangman_words import regular_forms


def test_the_figures_reproduce():
    expected = ["8,636", "597 (6.91%)", "302", "18", "16", "146", "2 and 4", "10 and 16"]
    assert [figure.value for figure in figures()] == expected


def test_the_dictionary_is_enable():
    digest = hashlib.sha256((WORDLISTS / "enable1.txt").read_bytes()).hexdigest()
    assert digest == "f32e6fbdc4cf9c8ec1d992193d7ac33e773fc850ba47ebe2c791ab9d61913d49"


def test_the_generator_gives_the_committed_bytes_and_names_its_sources(tmp_path):
    command = [sys.executable, "-m", "hangman_words", "--out", tmp_path, "--only", "en", "de"]
    printed = subprocess.check_output([*command, "trigrams", "names", "headings"], text=True)
    for module in (blocked_names, trigrams, language_names):
        assert (tmp_path / module.FILE.name).read_bytes() == module.FILE.read_bytes()
    for name in ("enable1.txt", "ranked.txt", "en/family.txt", "en/tricky.txt", "de/family.txt"):
        assert (tmp_path / name).read_bytes() == (WORDLISTS / name).read_bytes()
    for fact in ("public domain", "Apache-2.0", "CC BY 4.0", "MIT", "78,824", "rating 2 removed"):
        assert fact in printed


def test_a_language_is_known_by_its_names_but_not_by_a_countrys():
    labels = ["FRANÇAIS", "Tiếng Anh", "Pháp", "İngilizce", "hollanti", "Romania", "Japan", "tiếng"]
    assert list(filter(language_names.is_language_name, labels)) == labels[:5]


def test_blocklists_match_whole_words():
    ranked = set((WORDLISTS / "ranked.txt").read_text().split())
    assert {"class", "assess", "cocktail", "butter", "scatter"} <= ranked
    assert not {"ass", "asses", "butts", "raping", "orgies", "wop"} & ranked


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("box", "boxes boxed"),
        ("pony", "ponies"),
        ("hop", "hops hopped hopping"),
        ("bake", "baking baked"),
    ],
)
def test_regular_endings(word, forms):
    assert set(forms.split()) <= regular_forms(word)
    assert word + "er" not in regular_forms(word)


def test_tiers_nest_and_raw_is_all_of_enable():
    pools = pool_files()
    assert [pools[f"{tier}-8"].count("\n") for tier in ("everyday", "wider", "raw")] == [
        1000,
        3000,
        28420,
    ]
    assert pools["raw-8"].startswith(pools["wider-8"])
    assert pools["wider-8"].startswith(pools["everyday-8"])
    assert sum(text.count("\n") for name, text in pools.items() if "raw" in name) == 172_820


@pytest.mark.parametrize(("tier", "least"), [("family", 3000), ("tricky", 5000)])
def test_a_screened_pool_is_large_fit_and_has_a_fair_meaning_for_every_word(tier, least):
    words = pool_files()[f"{tier}-any"].split()
    lines = word_files()[f"words/en/{tier}-meanings.tsv"].decode().splitlines()
    meanings = dict(line.split("\t") for line in lines)
    assert len(set(words)) == len(words) >= least
    assert {len(word) for word in words} == set(range(4, 13))
    assert meanings.keys() == set(words)
    assert [w for w, meaning in meanings.items() if w in meaning.lower() or len(meaning) > 70] == []
    unfit = "suicide torture breast murder heroin nazi rape idiot jesus cats walked children"
    assert set(words).isdisjoint(unfit.split())


def test_no_edition_of_a_screened_pool_is_ever_edited():
    pinned = {
        "en/family.txt": "ae4566f53c14f671d447005d856fdbc39daac42bed5c5fa246add833ba8d3c58",
        "en/tricky.txt": "655093f502f5be000e6be5eac27a73a3e182318ebf4a087d16b6f31cc31a47d2",
    }
    assert {
        name: hashlib.sha256((WORDLISTS / name).read_bytes()).hexdigest() for name in pinned
    } == pinned
