"""What was stored in version 3 opens whole."""

import json
from pathlib import Path

import pytest

from classroom import add, cells
from fakes import Profile, Tab
from hangman.proof.record import read_record
from hangman_tools.commands.verify import report_on

V3 = Path(__file__).parents[1] / "samples/v3"
DEVICE = json.loads((V3 / "device.json").read_bytes())


def from_storage():
    profile = Profile(DEVICE["local"], DEVICE["lists"], seed=9)
    profile.results.items.update(DEVICE["results"])
    return Tab("?page=home", profile)


def from_a_backup():
    return Tab("", Profile(seed=9)).import_backup((V3 / "backup.json").read_bytes())


@pytest.mark.parametrize("opened", [from_storage, from_a_backup])
def test_a_family_and_a_class(opened):
    tab = opened().be("Ada")
    assert (tab.value("streak"), "1 word to try again" in tab.text("tricky-card")) == ("1", True)
    assert "jazz" in tab.go("Stump the robot").text("stumpers")
    assert "typed x" in cells(tab.go("Results"))["Ada"][0]
    assert "Ben" in tab.text("results-card")  # who has not handed in
    assert "Classic" in tab.be("Ben").unfinished
    assert tab.go("Kids").text("sticker-count") == "1"


def test_homework_and_result_links():
    tab = add(Tab(), f"{DEVICE['homework']} {DEVICE['result']}")
    assert "typed x" in cells(tab)["Ada"][0]


def test_a_record_of_the_robot():
    assert report_on(read_record((V3 / "record-robot.json").read_bytes())).status == "verified"
