"""What users stored with a release must open in every later one. Never edit these samples."""

import json
from pathlib import Path

import pytest

from fakes import MemoryStorage, Tab, upload
from hangman.proof.commitment import sha256
from hangman_tools.pools import pool_files
from hangman_tools.verify import verify_file
from network import Network

V1 = Path(__file__).parent.parent / "samples/v1"


def sample(name):
    return json.loads((V1 / f"{name}.json").read_bytes())


def storage_of(items, boards=()):
    storage = MemoryStorage()
    storage.items, storage.boards = items, dict(boards)
    return storage


def has_the_samples_counts_settings_and_board(tab):
    assert tab.app.preferences.current.picture == "snowman"
    assert "Classic10011" in tab.act("open", "options").text("counts")
    assert "Pets4 entries · Spanish" in tab.act("open", "boards").text("board-list")


@pytest.mark.parametrize("kind", sample("storage")["games"])
def test_saved_games(kind):
    stored = sample("storage")
    tab, game = Tab("", storage_of(stored["local"], stored["boards"])), stored["games"][kind]
    assert tab.text("notice") == ""
    tab.act("resume", game["id"])
    assert (tab.board.pattern, tab.board.lives) == (game["pattern"], game["lives"])
    assert tab.game.commitment == game["commitment"]
    assert tab.type(tab.board.alphabet.keys).text("proof-body").startswith("verified")
    if kind == "friend":
        has_the_samples_counts_settings_and_board(tab)


def test_a_backup():
    tab = Tab().act("import-backup", file=upload((V1 / "backup.json").read_bytes()))
    assert (tab.app.panel.settings.length, tab.app.panel.settings.lives) == (9, 8)
    has_the_samples_counts_settings_and_board(tab)


@pytest.mark.parametrize("kind", ["cut", "evil"])
def test_records(kind):
    assert verify_file(V1 / f"record-{kind}.json") == 0


def test_links():
    assert Tab(sample("links")["board"]).word in ("niño", "año", "oso", "uno")
    assert Tab(sample("links")["challenge"]).word == "straße"


def test_a_draft():
    tab = Tab("?page=boards", None, storage_of(sample("draft")))
    assert tab.platform.fields["board-name"] == "Español"
    assert "2 entries in Spanish" in tab.text("board-preview")


def test_a_room():
    network, stored = Network(), sample("room")
    Tab("", None, storage_of(stored["host"]), network=network)
    guest = Tab("", storage_of(stored["guest-local"]), storage_of(stored["guest"]), 1, network)
    assert (guest.board.pattern, guest.board.lives) == ("_a_a_a", 5)
    assert guest.type("bn").do(lambda: network.run(10)).text("proof-body").startswith("verified")


def test_the_pools_that_games_and_records_name_have_not_changed():
    everything = "".join(text for _, text in sorted(pool_files().items()))
    assert [sha256(everything)] == list(sample("pools").values())
