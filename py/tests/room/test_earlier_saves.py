"""Rooms as earlier releases stored them."""

import json
from pathlib import Path

import pytest

from hangman.engine.codec import from_json
from hangman.engine.spelling import Entry
from hangman.room.earlier_saves import upgraded
from hangman.room.guest import GuestSide
from hangman.room.owner import OwnerSide
from hangman.room.saves import Save
from hangman.storage.texts import unmasked
from network import Network
from room.test_protocol import make, verdict

SAMPLES = Path(__file__).parents[1] / "samples"


def stored(sample, who):
    return unmasked(json.loads(json.loads((SAMPLES / sample).read_text())[who]["hangman:room"]))


def read(data):
    return from_json(Save, upgraded(data)).end


@pytest.mark.parametrize(
    ("sample", "owner", "guest", "rest"),
    [("v1/room.json", "host", "guest", "b n"), ("v2/live.json", "teacher", "pupil", "u l d n t")],
)
def test_the_round_carries_on(sample, owner, guest, rest):
    network = Network()
    network.start(OwnerSide, saved=read(stored(sample, owner)))
    guest = network.start(GuestSide, saved=read(stored(sample, guest)))
    make(network, guest, rest)
    assert (verdict(network, guest).status, guest.room.missed) == ("verified", ())


def test_a_summary_and_a_doubt_with_its_evidence_are_kept():
    data = stored("v2/live.json", "pupil")
    missed = [{"word": "cat", "clue": "purrs", "spelling": ""}]
    data["pupil"]["lesson"]["summary"] = {"won": 1, "played": 2, "missed": missed}
    sentence = {"status": "unverified", "reason": "In English.", "turn": None}
    data["doubts"] = [sentence, sentence | {"guesser": data["guesser"]}]
    room = Network().start(GuestSide, saved=read(data)).room
    assert room.pupil.lesson.summary.missed.entries == (Entry("cat", "purrs"),)
    assert [doubt.status for doubt in room.doubts] == ["unverified"]
