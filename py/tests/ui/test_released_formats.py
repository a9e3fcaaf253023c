"""What users stored with a release must open in every later one. Never edit these samples."""

import json
from pathlib import Path

import pytest

from fakes import Profile, Tab
from fakes.tab import LIST_NAME, starting
from hangman.proof.commitment import sha256
from hangman_tools.pools import pool_files
from hangman_tools.verify import verify_file
from network import Network

V1 = Path(__file__).parent.parent / "samples/v1"


def sample(name):
    return json.loads((V1 / f"{name}.json").read_bytes())


def has_the_samples_statistics_preferences_and_list(tab):
    assert tab.attribute("root", "data-picture") == "snowman"
    assert tab.statistics()["Classic"] == (1, 0, 0, 1, 1)
    assert "Pets4 entries · Spanish" in tab.lists().text("board-list")


@pytest.mark.parametrize("kind", sample("storage")["games"])
def test_saved_games(kind):
    stored = sample("storage")
    profile, game = Profile(stored["local"], stored["boards"]), stored["games"][kind]
    tab = Tab("", profile)
    assert tab.notice == ""
    for _ in stored["games"]:
        if tab.game.id != game["id"]:
            tab.press(starting("Resume"), nth=-1)  # the oldest, so that each comes up in turn
    assert (tab.game.id, tab.pattern, tab.lives) == (game["id"], game["pattern"], game["lives"])
    assert tab.game.commitment == game["commitment"]
    assert tab.type(tab.game.board.alphabet.keys).text("proof-body").startswith("verified")
    if kind == "friend":
        has_the_samples_statistics_preferences_and_list(tab)


def test_a_backup():
    tab = Tab().import_backup((V1 / "backup.json").read_bytes()).go("Play")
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
    assert guest.type("bn").wait(10).text("proof-body").startswith("verified")


def test_the_pools_that_games_and_records_name_have_not_changed():
    everything = "".join(
        text
        for name, text in sorted(pool_files().items())
        if name.startswith(("everyday", "wider", "raw"))
    )
    assert [sha256(everything)] == list(sample("pools").values())
