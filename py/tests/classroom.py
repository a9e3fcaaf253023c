"""A teacher's and a pupil's common steps."""

import itertools

from fakes import Profile, Tab

WORDS = "cat - purrs\ncouldn't - was not able to\nemu - a big bird"
_SEEDS = itertools.count(100)


def teacher(**choices):
    tab = Tab().make_list(WORDS)
    for label, option in ({"Order": "As listed"} | choices).items():
        tab.choose(label, option, "lesson-choices")
    return tab


def homework(tab):
    return tab.on_list("Set as homework").link


def pupil(link, name="Ada"):
    return Tab(link, Profile(seed=next(_SEEDS))).fill("Your name", name).press("Start")


def hand_in(link, name="Ada", lose=()):
    tab = pupil(link, name)
    for _ in range(3):
        (tab.lose() if tab.word in lose else tab.type(tab.word)).press(tab.buttons("next-steps")[0])
    return tab.value("result-link")


def add(tab, text):
    return tab.open("?page=results").fill("Paste your", text).press("Add results")


def grid(tab):
    rows = [it for it in tab.contents("results-grid") if it.tag == "tr"][1:-1]
    return {
        row.children[0].text(): [it.get("data-result") for it in row.children[1:]] for row in rows
    }
