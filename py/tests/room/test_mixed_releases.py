"""The sample is a game between two pages of release ab8146d: what each player did, and sent."""

import json
from pathlib import Path

import pytest

from hangman.engine.errors import InputError
from hangman.room import messages
from hangman.room.events import Finished, Outdated
from hangman.room.guest import GuestSide
from hangman.room.messages import GUEST, OWNER
from helpers import guesses
from network import Network, sealed

GAME = json.loads((Path(__file__).parents[1] / "samples/v1/messages.json").read_text())
LINK = -1


def sent_by(role):
    return [step["text"] for step in GAME if step["from"] == role and "text" in step]


def as_the_release_reads(texts):
    """It ignores the fields that it doesn't know. Names drawn by chance are left out too."""
    found = []
    for message in map(json.loads, texts):
        for name in ("level", "caught_up", "missed", "room", "token", "visit"):
            message.pop(name, None)
        if revealed := (message.get("news") or {}).get("revealed"):
            revealed.pop("spelling", None)
        if message not in found[-1:]:
            found.append(message)
    return found


def linked(role):
    network = Network()
    end = network.owner() if role == OWNER else network.start(GuestSide, "BKTM", "Ada")
    end.side.on_dialled(LINK)
    end.on_open(LINK)
    return end


@pytest.mark.parametrize("role", [OWNER, GUEST])
def test_in_the_place_of_either_page_we_say_just_what_the_release_said(role):
    end, readers = linked(role), {"guess": lambda it: guesses(it)[0], "set_word": sealed}
    for step in GAME:
        if step["from"] != role and "text" in step:
            end.on_text(LINK, step["text"])
        elif step["from"] == role and "does" in step:
            getattr(end, step["does"])(*map(readers.get(step["does"], str), step["with"]))
    assert as_the_release_reads(end.transport.sent) == as_the_release_reads(sent_by(role))
    assert end.room.guessing.verdict.status == "verified"
    assert [event.won for event in end.saw(Finished)] == [True]


@pytest.mark.parametrize("is_seated", [False, True])
def test_a_guest_whose_page_lacks_the_alphabet_is_told_to_reload(monkeypatch, is_seated):
    owner = linked(OWNER)
    if is_seated:
        owner.on_text(LINK, sent_by(GUEST)[0])
    monkeypatch.setattr(messages, "_LEVEL_1_ALPHABETS", ())
    owner.on_text(LINK, sent_by(GUEST)[0])
    assert json.loads(owner.transport.sent[-1])["reason"] == "version"
    assert (owner.saw(Outdated), len(owner.room.players)) == ([Outdated("Ada")], is_seated)


def test_a_word_that_the_owners_page_could_not_read_is_refused(monkeypatch):
    guest = linked(GUEST)
    guest.on_text(LINK, next(it for it in sent_by(OWNER) if '"setter":"guest"' in it))
    monkeypatch.setattr(messages, "_LEVEL_1_ALPHABETS", ())
    with pytest.raises(InputError, match="reload"):
        guest.set_word(sealed("okapi"))


def test_an_alphabet_from_a_later_release_asks_for_a_reload_which_then_tries_again():
    guest, news = linked(GUEST), sent_by(OWNER)[0]
    guest.on_text(LINK, news)
    guest.on_text(LINK, news.replace('"alphabet":"en"', '"alphabet":"tlh"'))
    assert guest.room.ending == "version"
    assert guest.transport.network.reload(guest).room.ending is None
