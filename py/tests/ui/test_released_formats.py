"""What users stored with a release must open in every later one. Never edit these samples."""

import json
from pathlib import Path

import pytest

from fakes import Profile, Tab
from fakes.tab import LIST_NAME, starting
from hangman.proof.commitment import sha256
from hangman.shipped_pools import pool_files
from hangman.storage.document import DATABASES
from hangman_tools.commands.verify import verify_file
from network import Network

V1 = Path(__file__).parent.parent / "samples/v1"
V2 = V1.with_name("v2")


def sample(name, release=V1):
    return json.loads((release / f"{name}.json").read_bytes())


def resumed(stored, kind):
    """A tab on the saved game of this kind, which is as it was left."""
    profile, game = Profile(stored["local"], stored["boards"]), stored["games"][kind]
    tab = Tab("", profile)
    assert tab.notice == ""
    for _ in stored["games"]:
        if tab.game.id != game["id"]:
            if tab.game.settings.mode.name == "kids":
                tab.leave_kids()
            tab.home().press(
                starting("Resume"), nth=-1
            )  # the oldest, so that each comes up in turn
            if "Use them anyway" in tab.buttons():
                tab.press("Use them anyway")
    assert (tab.game.id, tab.pattern, tab.lives) == (game["id"], game["pattern"], game["lives"])
    assert tab.game.commitment == game["commitment"]
    return tab


def has_the_samples_statistics_preferences_and_list(tab):
    assert tab.attribute("root", "data-picture") == "snowman"
    assert tab.statistics()["Classic"] == (1, 0, 0, 1, 1)
    assert "Pets4 entries · Spanish" in tab.lists().text("board-list")


@pytest.mark.parametrize("kind", sample("storage")["games"])
def test_saved_games(kind):
    tab = resumed(sample("storage"), kind)
    assert tab.type(tab.game.board.alphabet.keys).value("verdict") == "verified"
    if kind == "friend":
        has_the_samples_statistics_preferences_and_list(tab)


def test_a_backup():
    tab = Tab().import_backup((V1 / "backup.json").read_bytes()).change_game()
    assert (tab.field("Length"), tab.field("Lives")) == ("9 letters", "8")
    has_the_samples_statistics_preferences_and_list(tab)


@pytest.mark.parametrize("kind", ["cut", "evil"])
def test_records(kind):
    assert verify_file(V1 / f"record-{kind}.json") == 0


def test_links():
    assert Tab(sample("links")["board"]).word in ("niño", "año", "oso", "uno")
    assert Tab(sample("links")["challenge"]).word == "straße"


def test_a_draft():
    tab = Tab("?page=boards", session=sample("draft"))
    assert tab.field(LIST_NAME) == "Español"
    assert "2 entries in Spanish" in tab.text("board-preview")


def test_a_room():
    network, stored = Network(), sample("room")
    Tab("", Profile(network=network), stored["host"])
    guest = Tab("", Profile(stored["guest-local"], seed=1, network=network), stored["guest"])
    assert (guest.pattern, guest.lives) == ("_a_a_a", 5)
    assert guest.type("bn").wait(10).value("verdict") == "verified"


def test_the_pools_that_games_and_records_name_have_not_changed():
    everything = "".join(
        text
        for name, text in sorted(pool_files().items())
        if name.startswith(("everyday", "wider", "raw"))
    )
    assert [sha256(everything)] == list(sample("pools").values())


def has_the_second_samples_stars_sound_and_spellings(tab):
    assert tab.statistics()["Puzzles"] == (1, 0, 0, 1, 1)
    assert tab.options().field("Sounds") == "On"
    assert [word for word, _ in tab.on_list("Edit", "Twins").rows] == ["well", "we'll", "l'école"]
    assert "Puzzle 1, 3 stars" in tab.press("Cancel").open("?page=puzzles").buttons()


@pytest.mark.parametrize("kind", sample("storage", V2)["games"])
def test_saved_games_of_the_second_release(kind):
    stored = sample("storage", V2)
    tab, game = resumed(stored, kind), stored["games"][kind]
    assert tab.text("clue") == game["clue"]
    tab.type(tab.game.board.alphabet.keys)
    tab = tab.grown_up() if kind == "kids" else tab
    assert (tab.value("verdict"), tab.value("spelling")) == ("verified", game["ends_on"])
    if kind == "friend":
        has_the_second_samples_stars_sound_and_spellings(tab)


def test_a_game_given_up_stays_so():
    stored = sample("storage", V2)
    tab = Tab("?pool=raw", Profile(stored["local"]))
    assert tab.home().press("Your last game").text("result").startswith("You gave up")


def test_a_backup_of_the_second_release():
    tab = Tab().import_backup((V2 / "backup.json").read_bytes())
    has_the_second_samples_stars_sound_and_spellings(tab)


def test_links_of_the_second_release():
    links = sample("links", V2)
    assert links["board"].startswith("#board=2.")
    tab, seen = Tab(links["board"]), []
    for _ in range(3):
        seen.append(tab.win().value("spelling"))
        tab.next_word()
    assert sorted(seen) == ["l'école", "we'll", "well"]
    assert Tab(links["challenge"]).win().value("spelling") == "O'Neill"


def device():
    """A browser that the second release had been used in, for everything."""
    stored = sample("device", V2)
    profile = Profile(stored["local"])
    for area, store in profile.databases.items():
        store.items |= stored["databases"][DATABASES[area]]
    return Tab("", profile, stored["session"]), stored["homework"]


def test_a_projectors_run_of_the_second_release():
    tab, _ = device()
    assert (tab.notice, tab.pattern, tab.text("teams")) == ("", "do_", "🦊 Foxes 6🐼 Pandas 2")
    assert tab.type("g").next_word().word == "emu"
    assert tab.press("Undo").pattern == "dog"


def test_homework_stickers_and_missed_words_of_the_second_release():
    tab, link = device()
    assert "Welcome back, Ben. You have done 1 of 3." in tab.open(link).text("homework")
    assert (tab.press("Carry on").pattern, tab.lives) == ("d__", 5)
    assert "You got 3 of 3" in tab.win().next_word().win().press("Finish").text("homework")
    assert tab.open("?kids=1").text("goal") == "🍊"


def test_a_teachers_documents_of_the_second_release():
    tab, link = device()
    assert tab.lists().rows[1:] == [("cow", "moos"), ("hen", "clucks")]
    assert tab.save_list().field("Letters") == "Lower case"
    assert "Practise 1 missed word: Pets" in tab.buttons()
    assert tab.bring_back("Gone").list_names == ["farm", "Gone", "Pets"]
    assert "Ada" in tab.press("See results").value("results")
    assert tab.field("Paste your") == "half a paste"
    assert "All done, Ada!" in tab.options().bring_back("Ada").open(link).text("homework")


def test_an_old_backup_of_this_browser_is_not_counted_twice():
    stored = sample("storage", V2)
    tab = Tab("", Profile(stored["local"]))
    before = tab.statistics()
    assert tab.import_backup((V2 / "backup.json").read_bytes()).statistics() == before
