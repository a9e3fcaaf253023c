"""The saved word lists, and where each keeps its runs."""

import re
from dataclasses import replace
from typing import Any

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.model import modes
from hangman.model.game import new_id
from hangman.runs.run import Run
from hangman.runs.word_list import WordList
from hangman.storage.document import Place
from hangman.storage.documents import DECK, LIST
from hangman.storage.store import Store
from hangman.text import tr

# Rooms keep their own place in a list. What others played is no part of a summary.
ROOMS = "board-room"
LIST_MODES = (modes.LIST, modes.EVIL_LIST)
_NUMBER = re.compile(r"\d+")


def deck_of(way: str, name: str) -> Place[Run]:
    """`way` is a mode's name, or ROOMS. `name` is a list's id or a pack's name."""
    return DECK.at(f"{way}-{name}")


async def saved_lists(store: Store) -> list[WordList]:
    """By name, with week 2 before week 10."""
    found = (replace(it, id=id) for id, it in (await store.load_all(LIST)).items())
    return sorted(found, key=lambda it: _NUMBER.sub(lambda n: n[0].zfill(9), it.name.casefold()))


async def find_list(store: Store, list_id: str) -> WordList:
    if (word_list := await store.load(LIST.at(list_id))) is None:
        raise InputError(tr("That word list has been deleted."))
    return replace(word_list, id=list_id)


async def with_own_id(store: Store, arrival: WordList, entropy: Entropy) -> WordList:
    """A list from outside never overwrites one, and a second copy of one is not made."""
    same = (it for it in await saved_lists(store) if it == arrival)
    return next(same, None) or replace(arrival, id=new_id(entropy))


def places_of(word_list: WordList) -> list[Place[Any]]:
    ways = (*(mode.name for mode in LIST_MODES), ROOMS)
    return [LIST.at(word_list.id), *(deck_of(way, word_list.id) for way in ways)]
