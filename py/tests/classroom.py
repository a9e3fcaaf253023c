"""A teacher's and a pupil's common steps."""

import itertools

from fakes import Profile, Tab
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.links import Result, links_in, result_fragment
from hangman.runs.logs import log_of_tries
from hangman.runs.spelling import as_typed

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


def result(link, name, **slips):
    """A result link, made with no tab. A word's slips are its wrong tries, or None to give up."""
    [lesson] = links_in(link)

    def log(word):
        if lesson.choices.activity == "spell":
            return log_of_tries((*slips.get(word, ()), as_typed(word)))
        return "." if word in slips else "!"

    attempt = Attempt(
        name, str(next(_SEEDS)), tuple(log(it.written) for it in lesson.words.entries)
    )
    return f"https://example.org/#{result_fragment(Result(attempt, lesson.id))} "


def make_class(tab, names, title="4B"):
    if "Make the class" not in tab.go("Classes").buttons():
        tab.choose("Which class", "New class")
    return tab.fill("Name of the class", title).fill("First names", names).press("Make the class")


def set_due(tab, day):
    field = tab._field("Due")
    return tab._change(field, lambda: setattr(field, "value", day))


def grid(tab, attribute="data-result"):
    table = next((it for it in tab.contents("results-grid") if it.tag == "tbody"), None)
    rows = table.children if table else []
    return {row.children[0].text(): [it.get(attribute) for it in row.children[1:]] for row in rows}


def cells(tab):
    return grid(tab, "aria-label")
