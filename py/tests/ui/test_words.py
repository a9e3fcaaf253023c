"""Spellings, the screened pools, meanings, packs and editions, as a player meets them."""

import json

import pytest

from fakes import Profile, Tab
from hangman.proof.record import read_record
from hangman.proof.record_check import check_record
from hangman.shipped_pools import current_pool, pool_files
from hangman_tools.commands.verify import verify_file
from hangman_tools.paths import WORDLISTS
from network import Network

V1 = WORDLISTS.parent / "py/tests/samples/v1"
MEANINGS = dict(
    line.split("\t") for line in (WORDLISTS / "en/meanings.tsv").read_text().splitlines()
)


def test_marks_stand_from_the_start_and_capitals_wait_for_the_end():
    tab = Tab().pass_screen("I couldn't!")
    assert (tab.pattern, tab.text("blanks")) == ("_ _______", "'!")
    commitment = tab.value("commitment")
    assert tab.type("ic").reload().text("blanks") == "IC'!"
    tab.call("i couldnt")
    assert tab.value("spelling") == "I couldn't!"
    assert tab.text("blanks") == "Icouldn't!"
    assert tab.folded("check-command").endswith(":i couldnt' | sha256sum")
    record = json.loads(tab.record())
    assert (record["spelling"], record["commitment"]) == ("I couldn't!", commitment)
    assert check_record(read_record(tab.record()), None).status == "verified"
    forged = json.dumps(record | {"spelling": "I could'nt!"}).encode()
    assert check_record(read_record(forged), None).status == "contradicted"


def test_a_list_keeps_its_spellings_through_edits_links_exports_and_backups():
    words = ["we'll", "well", "February", "l'école"]
    tab = Tab().make_list("\n".join(words))
    assert [word for word, _ in tab.on_list("Edit").rows] == words
    exported = tab.save_list().download("Export CSV: Pets")[1]
    imported = Tab().lists().drop(exported, "Pets.csv").save_list()
    restored = Tab().import_backup(tab.export_backup())
    pupil = Tab(tab.on_list("Share").link)
    assert imported.stored_lists == restored.stored_lists == pupil.stored_lists == tab.stored_lists
    seen = []
    for _ in words:
        seen.append(pupil.lose().value("spelling"))
        pupil.next_word()
    assert sorted(seen) == sorted(words)
    assert all(word in pupil.text("board-summary") for word in words)


def test_evil_on_a_list_names_its_word_as_written():
    tab = Tab().make_list("Paris\ndon't").on_list("Play Evil").type("paris")
    assert tab.value("spelling") == "Paris"


def test_a_challenge_and_a_room_carry_the_spelling():
    assert Tab(Tab().challenge("O'Neill")).call("oneill").value("spelling") == "O'Neill"
    network = Network()
    host = Tab("", Profile(seed=1, network=network)).host("O'Neill")
    guest = Tab("", Profile(seed=2, network=network)).join(host.code)
    assert guest.text("blanks") == "'"
    guest.call("oneill").wait().reload()
    assert (guest.value("spelling"), guest.value("verdict")) == ("O'Neill", "verified")


def test_the_default_is_family_at_any_length():
    tab, words = Tab(), []
    for _ in range(12):
        words.append(tab.word)
        tab.win().next_word()
    assert set(words) <= set(pool_files()[current_pool("family-any")].split())
    assert len(set(map(len, words))) > 2
    assert tab.url == "?mode=classic&length=any&pool=family"


@pytest.mark.parametrize(
    ("query", "pool", "length"),
    [
        ("mode=classic", "family", 0),
        ("mode=evil", "family", 0),
        ("length=5", "family", 5),
        ("pool=everydya", "family", 0),
        ("pool=raw", "raw", 0),
        ("lives=8", "family", 0),
        ("length=any", "family", 0),
        ("mode=evil&pool=tricky", "tricky", 0),
        ("length=5&pool=family", "family", 5),
        ("mode=evil&lang=en", "family", 0),
    ],
)
def test_what_an_address_leaves_out_is_family_words_of_any_length(query, pool, length):
    settings = Tab(f"?{query}").game.settings
    assert (settings.source.pool, settings.source.length) == (pool, length)


@pytest.mark.parametrize(
    "query",
    ["cut=1", "cut=1&pool=tricky&length=6", "mode=evil&length=any", "mode=perfect&length=any"],
)
def test_each_host_and_the_cut_play_the_screened_pools_and_their_records_verify(query, tmp_path):
    tab = Tab(f"?{query}")
    if "cut" in query:
        tab.cut(12345)
    tab.type("zqxjkvwfybghmpducl")
    assert tab.value("verdict") == "verified"
    assert tab.value("meaning") == MEANINGS[tab.value("spelling")]
    (record := tmp_path / "record.json").write_bytes(tab.record())
    assert verify_file(record) == 0


def test_evil_at_any_length_can_be_won_with_the_lives_chosen():
    for seed in range(8):
        tab = Tab("?mode=evil&length=any", Profile(seed=seed))
        assert tab.game.settings.source.length == 0
        assert "wins this with" in tab.text("message")


def test_the_meaning_is_a_clue_that_counts_as_help():
    tab = Tab()
    meaning = MEANINGS[tab.word]
    assert meaning not in tab.source()
    assert tab.press("Show the clue").text("clue") == meaning == tab.reload().text("clue")
    assert tab.win().value("meaning") == meaning
    assert tab.statistics()["Classic"][:2] == (0, 1)


def test_meanings_that_cannot_be_fetched_are_reported_and_cost_nothing():
    profile = Profile()
    profile.missing.add("words/en/family-meanings.tsv")
    tab = Tab("", profile)
    assert (tab.state, tab.notice) == ("playing", "")
    assert "Couldn’t download" in tab.press("Show the clue").notice
    assert not tab.game.hinted
    profile.missing.clear()
    assert tab.press("Show the clue").text("clue") == MEANINGS[tab.word]


def test_the_unscreened_pools_say_so():
    assert "Not screened for children" in Tab("?pool=wider").change_game().text("pool-note")


def test_the_picker_plays_a_pack_and_help_labels_the_model_compiled_ones():
    tab = Tab("?page=packs")
    tiles = tab.buttons("pack-tiles")
    assert len(tiles) >= 25
    [movies] = (it for it in tiles if "Movies" in it)
    assert "Movies" in tab.press(movies).text("title")
    assert "movies.2.tsv" in tab.proof
    about = tab.go("Help").text("screen-help")
    assert "Movies (model-compiled)" in about and "lements (model" not in about


def test_a_game_from_an_earlier_edition_goes_on_with_that_edition():
    stored = json.loads((V1 / "storage.json").read_bytes())
    tab = Tab("?mode=pack&pack=capitals&gallows=1", Profile(stored["local"]))
    assert tab.pattern == stored["games"]["pack"]["pattern"]
    assert "from capitals.tsv" in tab.proof
    assert tab.hint().value("hint")
    assert "from capitals.3.tsv" in tab.win().next_word().proof
