import hashlib
import re
import subprocess
import sys

import pytest

from hangman.engine.spelling import is_spelling_of
from hangman.importer import trigrams
from hangman.importer.layout import language_names
from hangman.room import blocked_names
from hangman.shipped_pools import current_pool, editions, pool_files
from hangman_tools.build.words import word_files
from hangman_tools.commands.figures import figures
from hangman_tools.paths import WORDLISTS
from hangman_tools.recipes.screened_pools import LENGTHS, early_reading_words, exclusions
from hangman_words import cuss_words, regular_forms


def words_of(tier):
    return pool_files()[current_pool(f"{tier}-any")].split()


def spellings_in(language):
    lines = (WORDLISTS / language / "spellings.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def test_the_figures_reproduce():
    expected = ["8,636", "597 (6.91%)", "302", "18", "16", "146", "2 and 4", "10 and 16"]
    assert [figure.value for figure in figures()] == expected


def test_the_dictionary_is_enable():
    digest = hashlib.sha256((WORDLISTS / "enable1.txt").read_bytes()).hexdigest()
    assert digest == "f32e6fbdc4cf9c8ec1d992193d7ac33e773fc850ba47ebe2c791ab9d61913d49"


def test_the_generator_gives_the_committed_bytes_and_names_its_sources(tmp_path):
    command = [sys.executable, "-m", "hangman_words", "--out", tmp_path, "--only", "en", "de", "ru"]
    printed = subprocess.check_output([*command, "trigrams", "names", "headings"], text=True)
    for module in (blocked_names, trigrams, language_names):
        assert (tmp_path / module.FILE.name).read_bytes() == module.FILE.read_bytes()
    made = ["enable1.txt", "ranked.txt", "en/british.tsv", "de/family.txt", "ru/family.txt"]
    made += [f"en/{tier}{twin}.txt" for tier in ("family", "tricky") for twin in ("", "-british")]
    for name in (editions(it)[-1] for it in (*made, "de/spellings.tsv", "ru/spellings.tsv")):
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


@pytest.mark.parametrize("twin", ["", "-british"])
@pytest.mark.parametrize(("tier", "least"), [("family", 3000), ("tricky", 5000)])
def test_a_screened_pool_is_large_fit_and_has_a_fair_meaning_for_every_word(tier, least, twin):
    words, first = words_of(tier + twin), pool_files()[f"{tier}{twin}-any"].split()
    lines = word_files()[f"words/en/{tier}-meanings{twin}.tsv"].decode().splitlines()
    meanings = dict(line.split("\t") for line in lines)
    assert len(set(words)) == len(words) >= least
    assert {len(word) for word in words} == set(range(4, 13))
    assert meanings.keys() == {*words, *first}
    assert [w for w, meaning in meanings.items() if w in meaning.lower() or len(meaning) > 70] == []
    unfit = "suicide torture breast murder heroin nazi rape idiot jesus cats walked children"
    unfit += " kill killer dead hell naked virgin beer whiskey cigarette bomb noose colored queer"
    assert set(words).isdisjoint([*unfit.split(), *cuss_words(2)])


@pytest.mark.parametrize(
    "alike",
    [
        "banana fruit fire color fairy angry forest evening because clown swallow",
        "homework soccer scary astronaut dizzy crayon igloo",
        "church mosque synagogue temple priest rabbi imam monk",
        "black white brown yellow pink purple green gray beige",
        "chin tongue nose elbow knee eyelid knuckle thumb",
        "blind deaf",
        "eighth ninth tenth eleventh twelfth",
    ],
)
def test_family_has_easy_words_and_treats_like_words_alike(alike):
    assert set(alike.split()) - set(words_of("family")) == set()


def test_no_faith_or_people_is_named():
    names = "christian muslim jewish hindu catholic protestant bible koran english french indian"
    assert {*words_of("family"), *words_of("tricky")}.isdisjoint(names.split())


def test_an_early_reading_word_is_in_family_unless_there_is_a_reason():
    ranked, family = set((WORDLISTS / "ranked.txt").read_text().split()), set(words_of("family"))
    early = {word for word in early_reading_words() & ranked if len(word) in LENGTHS}
    assert early - family <= exclusions().keys() | cuss_words(1)
    base_forms = {word for word in early if exclusions().get(word) != "inflected"}
    assert len(base_forms & family) / len(base_forms) > 0.95


@pytest.mark.parametrize("twin", ["", "-british"])
def test_family_and_tricky_share_no_word(twin):
    assert set(words_of(f"family{twin}")).isdisjoint(words_of(f"tricky{twin}"))


def test_each_spelling_has_only_its_own_forms():
    american = {"color", "gray", "center", "favorite", "airplane", "pajamas", "realize", "tire"}
    british = {"colour", "grey", "centre", "favourite", "aeroplane", "pyjamas", "realise", "tyre"}
    assert set(words_of("family")) & (american | british) == american
    assert set(words_of("family-british")) & (american | british) == british
    assert {"size", "prize", "doctor", "water"} <= set(words_of("family-british"))
    assert not re.search(r"\bcolor", word_files()["words/en/family-meanings-british.tsv"].decode())


def test_the_site_serves_the_current_editions_under_the_plain_names():
    files = word_files()
    assert files["words/en/tricky.txt"].decode().split() == words_of("tricky")
    for language, tier in (("en", "family"), ("pt", "family-pt"), ("ru", "family-ru")):
        assert files[f"words/{language}/family.txt"].decode().split() == words_of(tier)


def test_german_nouns_have_their_capital_and_other_words_none():
    written = spellings_in("de")
    assert len(written) > 1450
    assert {"Haus", "Zeit", "Frau", "Ärger", "Straße", "Sommer"} <= set(written.values())
    assert written.keys().isdisjoint(["haben", "gehen", "schön", "heute", "zwei", "grün"])


def test_russian_has_its_yo_only_where_it_belongs():
    words = set(words_of("family-ru"))
    assert {"ребёнок", "самолёт", "чёрный", "ёлка", "небо", "берег", "шлем"} <= words
    assert words.isdisjoint(spellings_in("ru"))


@pytest.mark.parametrize("language", ["de", "ru"])
def test_every_spelling_passes_the_audit(language):
    assert all(is_spelling_of(written, word) for word, written in spellings_in(language).items())
    assert not is_spelling_of("елка", "ёлка")


def test_portuguese_is_brazilian():
    brazilian = {"equipe", "fato", "celular", "trem", "prêmio", "econômico", "esporte"}
    european = {"equipa", "facto", "telemóvel", "comboio", "prémio", "económico", "desporto"}
    assert set(words_of("family-pt")) & (brazilian | european) == brazilian


def test_no_edition_of_a_screened_pool_is_ever_edited():
    pinned = {
        "en/family.txt": "ae4566f53c14f671d447005d856fdbc39daac42bed5c5fa246add833ba8d3c58",
        "en/tricky.txt": "655093f502f5be000e6be5eac27a73a3e182318ebf4a087d16b6f31cc31a47d2",
        "en/family.2.txt": "1f37cd4da71033c39650573c09eae5e75f3915c1f8c019daa0150e37f33fccd5",
        "en/tricky.2.txt": "d32e8e17ec1fcec2c8b03d7ce5795b1081035cdad66c3a2a1eef9eb7bb82d99a",
        "en/family-british.txt": "2453d71b0da581d7204188e5fa61d94915bbff17417c1566a91e8fc58a85a1d7",
        "en/tricky-british.txt": "014c061204cb2e7d0dd461f0d03e262c4ae2a407f6d5e908e42299ba3e3b667c",
        "de/family.txt": "25025d8f2e86175a52f7f22f98a4ff3ea0d766738d6bc12c74c0985ec2619b06",
        "es/family.txt": "cd3b4e6fe636abd814daaf51e6345635ed47664725474d79beb6bd02a995d964",
        "fr/family.txt": "4e3f098be64d383bc7e7f562a6cb4efdeb8eee164b08a9bd0ee96d24438d4dd2",
        "it/family.txt": "a7ec869a551b8ee2b1fe6d9dbdf3692b527436f6acffb99f661cf0c13dd4dd63",
        "pl/family.txt": "a9c6a30f570479862bda8a5dbaa11fadca5274d89e7d3e93394a844227d9a7fa",
        "pt/family.txt": "88396a9b820af4786cf7bb5307892207ce02b173950e65e9f15e221c8a3bc66f",
        "ru/family.txt": "c42ff7a776f6861de498b7df820c4434def871fdb77f6532a2e298cd011c4db7",
        "pt/family.2.txt": "b5644c88fcaedcc32762ae95f734d93106a8fb1e8aed571d5b7bd32546f52525",
        "ru/family.2.txt": "0b943f1c872cd76dc40e36e11997e7168a00f63413f6c9e900fc43dd249cd1fc",
    }
    assert {
        name: hashlib.sha256((WORDLISTS / name).read_bytes()).hexdigest() for name in pinned
    } == pinned
