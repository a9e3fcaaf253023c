"""The category packs: their list, their current editions and the released files."""

import hashlib
import json
import re
import subprocess
import sys

import pytest

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.secret import MAX_DESCRIPTION, canonical, tidy
from hangman.model.word_files import british_name, pack_file
from hangman.shipped_pools import editions
from hangman_packs import BRITISH_EDITIONS
from hangman_tools.build.words import word_files, word_index
from hangman_tools.packs.first_words import FIRST_WORDS
from hangman_tools.packs.pictures import (
    PLAINER,
    SELECTIONS,
    bare,
    emoji_names,
    picture_pack,
    plainer_names,
)
from hangman_tools.packs.places import DISPUTED
from hangman_tools.paths import SITE, WORDLISTS
from hangman_tools.recipes import british

FOLDER = WORDLISTS / "packs"
PACKS = json.loads((FOLDER / "packs.json").read_bytes())
OTHER_LANGUAGES = [code for code in ALPHABETS if code != "en"]
RELEASED = {
    "animals.tsv": "d64ee2c1cab3ad37419c83b481184603bdc91c853d26dc26153b8fa32191cea7",
    "capitals.tsv": "b57fc83cb7f79cbd15030f7e9c86dac41d340c4d39e48464dd13bcb40bcebde3",
    "countries.tsv": "5bba7fa27b0a771e60a126a1c32cba63a54e29cdeb90a1417be1bde455be5631",
    "elements.tsv": "93ee23f50043d4ee093ec90dff6f2df36facbc3741ac051976997aafba1dc903",
    "food.tsv": "610459d56ebf2064ced0ea9d7c844b30ba9da670815be44ef67ef0f901df3b2a",
    "movies.tsv": "f1a02149011ff81fbbd50aae3d812b89eea38ed127f6384ce8402596920a9892",
    "sayings.tsv": "a84b7ab897ba4db3754f45559c5952542cba848a00e6d7cc1e7ca282d17ab296",
    "young-readers.tsv": "e508ba0f3d80583432318a583c89e0b318af2f00fd998add7a8b8bd8b369e339",
    "capitals.2.tsv": "2eb46f0bcdb6d743a26960bf721c3243a1699cb5d3a7d5299e4a5cbc30596fb1",
    "capitals.3.tsv": "8fa7ace81115ab4404a40f6a3c049b81e127aa77355962cd74a3a6ee4b59c689",
    "countries.2.tsv": "4ba1fea4341c617b12b0e50dec279cc97af9ed57512c8268577b4ca4c54dd3ff",
    "countries.3.tsv": "24b75a6fa57ef9c79fdfe4cc5e9d69b033b489a70ceef8218aea7736beb0060b",
}
# Every language's file, joined in the order of their folders.
RELEASED_IN_EVERY_LANGUAGE = {
    "animals.2.tsv": "8dfd6bba29ce24ad9a0457e8320d0790b159bd241624fe8ab3bbe7a87b01eff7",
    "animals.3.tsv": "45f15f80443a599c5784e092cf1a02b862d51acf49573e6e294b094440bddb61",
    "animals.tsv": "f2de2fc1f21da45ce0e88204de4f3c2361395e6c1515c53e3db8d839b1505bcb",
    "around-the-house.2.tsv": "5f403d60dc8a7b507b8ba2b264e5562d2d542cd36b9229b2ef733120200d8a7d",
    "around-the-house.tsv": "7dc9a6fadd7ad62c3fe26798e8b14f808d446b09b23ad6d3db0c5fa2b8d3011f",
    "food.2.tsv": "acee9fa18da6a6dc2adc39d695f717709e32e330745dfeef61c402f2451e889a",
    "food.3.tsv": "d02e99c0279166c1cc159b2dd45e1cc786650d9b7cc647edcda2266b67aa98bb",
    "food.tsv": "2614c87d28873803127a49739322cef208e7884ceee8f178e4cfc08ec2c033bb",
    "fun-and-games.2.tsv": "010bc0a82ebab4e4474d9e09032669315acadb6833d5fc516b96aec15f887bf8",
    "fun-and-games.tsv": "f781f6bd92ea47337b57aab752f1958a0a926ee8976aca37449d1c24b649f089",
    "going-places.2.tsv": "fb878dba08a3648eead2656b49f7b3926ca815473cf474a8d4151be3c9ffdee3",
    "going-places.tsv": "c85ce4a084ba9b56476544893fdc5c87f1b985235bcec4cac307044d233a4e70",
    "nature-and-weather.2.tsv": "047393511d8443de68dead08594de56fdb8f05103617c34682f81f187ec85551",
    "nature-and-weather.tsv": "47a239c64491f1dfeaff582d03dafac05a970ff8b2aa7d9c64699e545844560a",
    "wear-and-carry.2.tsv": "f43b2fe2e4159dc2421a6c20964a8692379235cc85efac3e93176f0cead74b7c",
    "wear-and-carry.tsv": "48cc4f98d5b61e677cdf29e0e835d61611c194a0250b176440079d27fa4de8e1",
    "young-readers.2.tsv": "7bf5bb068d21e5991978f093b84a48adb3d4c8395a99e9050bb6e7dd2bb61f05",
    "young-readers.3.tsv": "a60cf1d8af8208f9494ae639b43c5edc333dcb707438b5f8522b2152d82dbcca",
    "young-readers.tsv": "47193728c4f605c5069f1ea769ba0329170054e4813795b621dad7e0839cb3d9",
    "first-words.tsv": "59b21d004436f10130a66fdaec2442388c63d5ee21b4bedd7df185dfb5aec386",
    "*-british.tsv": "b398847174cbce2494230a57d007112ed4f26eea6527cc92c274e7ba10275929",
}
LEVEL_ONE_AT_LEAST = {"en": 80} | dict.fromkeys(("de", "es", "fr", "it", "pt"), 35)
SMALL_WORDS = "a an and are as at for i in is it its of on the to up with you your"


def current(name, code="en"):
    return WORDLISTS / editions(pack_file(name, code))[-1]


def rows(file):
    return [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines()]


def entries(name):
    return rows(current(name))


def names(code):
    return {emoji: name for name, emoji in rows(WORDLISTS / code / "names.tsv")}


def gives_away(spelling, clue):
    """Whether the clue has a telling word of the entry, whole or inside a longer word."""
    told, hidden = (set(tidy(text).split()) - set(SMALL_WORDS.split()) for text in (clue, spelling))
    return any(
        a == b or (len(b) > 3 and b in a) or (len(a) > 3 and a in b) for a in told for b in hidden
    )


@pytest.fixture(scope="module")
def old_emoji():
    items = json.loads(emoji_names("en").text)
    return {bare(item["emoji"]) for item in items if item["version"] <= 12.1}


@pytest.mark.parametrize("file", RELEASED)
def test_a_released_file_never_changes(file):
    assert hashlib.sha256((FOLDER / file).read_bytes()).hexdigest() == RELEASED[file]


@pytest.mark.parametrize("name", RELEASED_IN_EVERY_LANGUAGE)
def test_a_file_released_in_every_language_never_changes(name):
    joined = b"".join(file.read_bytes() for file in sorted(WORDLISTS.glob(f"*/{name}")))
    assert hashlib.sha256(joined).hexdigest() == RELEASED_IN_EVERY_LANGUAGE[name]


def test_every_picture_is_in_a_range_that_the_sites_font_draws():
    style = (SITE / "style/9-emoji.css").read_text(encoding="utf-8")
    ranges = [(int(a, 16), int(b or a, 16)) for a, b in re.findall(r"U\+(\w+)-?(\w*)", style)]
    assert all(any(a <= ord(it) <= b for a, b in ranges) for it in "".join(names("en")))


@pytest.mark.parametrize("code", ALPHABETS)
def test_first_words_are_short_single_words_each_with_its_own_picture(code):
    pack = rows(WORDLISTS / pack_file(FIRST_WORDS, code))
    words = [canonical(spelling, ALPHABETS[code]) for spelling, _ in pack]
    pictures = {picture for _, picture in pack}
    assert all(word.isalpha() and 3 <= len(word) <= 6 for word in words)
    assert len(set(words)) == len(pictures) == len(pack)
    assert pictures <= set(names(code))
    assert sum(len(word) <= 4 for word in words) >= LEVEL_ONE_AT_LEAST.get(code, 15)


def test_first_words_are_in_the_sites_index_but_are_no_topic():
    index = word_index(word_files())
    assert {pack_file(FIRST_WORDS, code) for code in ALPHABETS} <= set(index["words"])
    assert FIRST_WORDS not in index["packs"]


def test_the_generator_gives_the_committed_current_editions(tmp_path):
    subprocess.check_output([sys.executable, "-m", "hangman_packs", "--out", tmp_path])
    generated = [current(name) for name, pack in PACKS.items() if pack["source"] != "model"]
    generated += [WORDLISTS / editions(british_name(pack_file(it)))[-1] for it in BRITISH_EDITIONS]
    generated += [WORDLISTS / code / "names.tsv" for code in ALPHABETS]
    generated += [current(name, c) for c in OTHER_LANGUAGES for name in SELECTIONS]
    generated += [WORDLISTS / pack_file(FIRST_WORDS, code) for code in ALPHABETS]
    assert {file.relative_to(tmp_path): file.read_bytes() for file in tmp_path.glob("*/*")} == {
        file.relative_to(WORDLISTS): file.read_bytes() for file in generated
    }


def test_every_pack_is_listed_with_what_the_picker_shows(old_emoji):
    assert len(PACKS) >= 28
    stems = {file.name.partition(".")[0].removesuffix("-british") for file in FOLDER.glob("*.tsv")}
    assert {*PACKS, FIRST_WORDS} == stems
    for pack in PACKS.values():
        assert 0 < len(pack["title"]) <= 18
        assert bare(pack["icon"]) in old_emoji
        assert pack["group"] in {"pictures", "nature", "world", "stories", "school", "everyday"}
        assert pack["source"] in {"emoji", "data", "model"}


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_has_enough_entries_all_playable_and_unique(name):
    words = [canonical(spelling) for spelling, _ in entries(name)]
    assert len(set(words)) == len(words) >= 40


@pytest.mark.parametrize("name", PACKS)
def test_every_entry_has_its_own_clue_that_does_not_give_it_away(name):
    clues = [clue for _, clue in entries(name)]
    assert len(set(clues)) == len(clues)
    assert all(0 < len(clue.strip()) <= MAX_DESCRIPTION for clue in clues)
    assert [entry for entry in entries(name) if gives_away(*entry)] == []


@pytest.mark.parametrize("name", SELECTIONS)
def test_a_picture_is_one_emoji_that_an_old_phone_can_draw(name, old_emoji):
    assert PACKS[name]["source"] == "emoji"
    assert {bare(clue) for _, clue in entries(name)} <= old_emoji


def test_a_disputed_capital_is_neither_an_answer_nor_a_clue():
    cities = {"Jerusalem", "Ramallah", "Taipei", "Pristina", "Sucre", "Lobamba", "Yaren"}
    assert cities.isdisjoint(city for city, _ in entries("capitals"))
    assert cities.isdisjoint(
        clue.removeprefix("Its capital is ") for _, clue in entries("countries")
    )
    assert len(entries("capitals")) == len(entries("countries")) - len(DISPUTED)


def test_every_pack_with_an_american_answer_has_a_british_twin():
    def is_american(name):
        answers = " ".join(spelling for spelling, _ in entries(name)).lower()
        return british.spellings(set(re.findall("[a-z]+", answers)) - {"manila", "pandora"})

    # A film keeps its title.
    assert set(filter(is_american, [*PACKS, FIRST_WORDS])) - {"movies"} == set(BRITISH_EDITIONS)


def test_young_readers_get_short_single_words():
    words = [spelling for spelling, _ in entries("young-readers")]
    assert len(words) >= 120
    assert all(word.isalpha() and word.islower() and 3 <= len(word) <= 6 for word in words)


@pytest.mark.parametrize(("locale", "fox"), [("es", "zorro"), ("fr", "renard"), ("it", "volpe")])
def test_another_locale_gets_its_picture_packs_by_program(locale, fox):
    assert (fox, "🦊") in picture_pack("animals", locale)
    assert all(len(list(picture_pack(name, locale))) >= 40 for name in SELECTIONS)


def test_names_that_the_alphabet_cannot_play_are_left_out():
    assert list(picture_pack("animals", "ru")) == []


@pytest.mark.parametrize("code", ALPHABETS)
def test_every_picture_has_a_playable_name_under_the_same_emoji_as_in_english(code):
    named = names(code)
    assert set(map(bare, named)) == set(" ".join(SELECTIONS.values()).split())
    assert set(named) == set(names("en")) >= {e for name in SELECTIONS for _, e in entries(name)}
    assert all(canonical(name, ALPHABETS[code]) for name in named.values())


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_a_language_has_every_picture_pack_with_enough_playable_entries(code):
    named = names(code)
    for name in SELECTIONS:
        pack = rows(current(name, code))
        words = [canonical(spelling, ALPHABETS[code]) for spelling, _ in pack]
        assert len(set(words)) == len(words) >= 40, name
        assert all(named[emoji] == spelling for spelling, emoji in pack), name


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_young_readers_get_short_words_in_every_language(code):
    for spelling, _ in rows(current("young-readers", code)):
        assert spelling.count(" ") <= (code == "vi")
        assert 3 <= len(spelling.replace(" ", "")) <= 6


@pytest.mark.parametrize("file", sorted(PLAINER.glob("*.txt")), ids=lambda file: file.stem)
def test_every_plainer_name_is_used(file):
    used = {bare(emoji): name for emoji, name in names(file.stem).items()}
    assert plainer_names(file.stem).items() <= used.items()
