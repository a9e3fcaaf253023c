"""Storage, tested as a database would be: several tabs at once, while writes fail and tabs die.

Whatever a page confirmed must, in the end, be stored or be in the trash.
"""

import json
import random

import pytest

from classroom import homework, teacher
from fakes.loop import settle, together
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.links import Result, read_homework, result_fragment
from hangman.storage.backends import StorageError

TABS, ROUNDS = 3, 30
FAILING, DYING = 0.15, 0.015


def word_for(number):
    return "w" + "".join("abcdefghij"[int(digit)] for digit in str(number))


class Trial:
    """Each move readies a tab, and returns its last press and how to tell that it was confirmed."""

    def __init__(self, seed):
        self.rng, first = random.Random(seed), teacher()
        self.link, self.profile = homework(first), first.profile
        self.tabs = [first.second_tab(f"?length={4 + number}") for number in range(TABS)]
        self.confirmed, self.count = set(), 0
        self.is_stormy, self.failures, self.deaths = False, 0, 0
        for store in (self.profile.local, *self.profile.databases.values()):
            store.on_access = self._storm

    def _storm(self, access, adds):
        if not self.is_stormy or access.is_closed:
            return
        if self.rng.random() < DYING:
            for page in list(self.profile.open_pages):
                if access in (page.storage, *page._databases.values()):
                    page.close()
                    self.deaths += 1
        elif adds and self.rng.random() < FAILING:
            self.failures += 1
            raise StorageError

    def _fresh(self):
        self.count += 1
        return word_for(self.count)

    def add_result(self, tab):
        name, lesson = self._fresh(), read_homework(self.link.partition("=")[2])
        result = result_fragment(Result(Attempt(name, name, ("!", "!", "!")), lesson.id))
        self._results(tab).fill("Paste your", f"{self.link} {result}")
        return (
            "Add results",
            lambda: "1 result added" in tab.text("results-intake") and not tab.notice and name,
        )

    def _results(self, tab):
        return tab.lists().press("See results")

    def add_list(self, tab):
        tab.write_list(word := self._fresh(), word)
        return "Save list", lambda: tab.notice.startswith("Saved") and word

    def edit_list(self, tab):
        if not (names := tab.lists().list_names):
            return self.add_list(tab)
        name = names[0]  # the same in every tab, so that they collide
        tab.press(f"Edit: {name}", nth=0).write_list(word := self._fresh())
        return "Save list", lambda: tab.notice.startswith("Saved") and word

    def delete_list(self, tab):
        names = tab.lists().list_names
        return (f"Delete: {names[0]}", lambda: None) if names else self.add_list(tab)

    def delete_results(self, tab):
        is_any = "Delete these" in self._results(tab).buttons()
        return ("Delete these", lambda: None) if is_any else self.add_result(tab)

    def bring_back(self, tab):
        deleted = tab.options().deleted
        return (deleted[0], lambda: None) if deleted else self.add_result(tab)

    def round(self):
        moves = [*[self.add_result] * 3, self.add_list, self.edit_list, self.edit_list]
        moves += [self.delete_list, self.delete_results, self.bring_back]
        for tab in self.tabs:
            if tab._platform.is_closed:
                tab.reload()
            if tab.lists().is_editing:
                tab.press("Cancel")
        readied = [(tab, *self.rng.choice(moves)(tab)) for tab in self.tabs]
        self.is_stormy = True
        with together(*self.tabs):
            for tab, button, _ in self.rng.sample(readied, TABS):
                tab.press(button, nth=0)
        self.is_stormy = False
        self.confirmed |= {was() for tab, _, was in readied if not tab._platform.is_closed}

    def kept(self):
        """With every tab dead, so that nothing is only in memory."""
        for page in list(self.profile.open_pages):
            settle(page.close)
        documents = [
            json.loads(it)
            for store in self.profile.databases.values()
            for it in store.items.values()
        ]
        documents += [json.loads(text) for it in documents for text in it.get("texts", {}).values()]
        words = {word for it in documents for word in it.get("words", ())}
        return words | {row["name"] for it in documents for row in it.get("attempts", ())}


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_a_page_confirmed_is_ever_lost(seed):
    trial = Trial(seed)
    for _ in range(ROUNDS):
        trial.round()
    confirmed = set(filter(None, trial.confirmed))
    assert min(len(confirmed) - 15, trial.failures, trial.deaths) > 0
    assert confirmed - trial.kept() == set()
