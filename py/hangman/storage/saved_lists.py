"""The saved word lists. They can be large, so they live in a database."""

from collections.abc import Iterable
from dataclasses import replace

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.model.game import new_id
from hangman.model.settings import LIST_MODES
from hangman.runs.word_list import WordList
from hangman.storage.dealt_words import dealt_key
from hangman.storage.documents import DAMAGED, Documents, document_text
from hangman.storage.list_dealer import ROOMS
from hangman.storage.trash import Changes
from hangman.text import tr


def saved_lists(documents: Documents, known: WordList | None = None) -> list[WordList]:
    """By name, as of the documents' last refresh. `known` is one of them, and isn't read again."""

    def read(key: str) -> WordList | None:
        return known if known and key == known.id else documents.read(key, WordList.from_json)

    found = [
        replace(word_list, id=key)
        for key in documents.names()
        if not key.startswith(DAMAGED) and (word_list := read(key))
    ]
    return sorted(found, key=lambda word_list: word_list.name.casefold())


async def find_list(documents: Documents, list_id: str) -> WordList:
    await documents.refresh()
    if (word_list := documents.read(list_id, WordList.from_json)) is None:
        raise InputError(tr("That word list has been deleted."))
    return replace(word_list, id=list_id)


def with_own_ids(
    documents: Documents, arrivals: Iterable[WordList], entropy: Entropy
) -> list[WordList]:
    """Lists from outside never overwrite one, and a second copy of one is not made."""
    own = {word_list: word_list for word_list in saved_lists(documents)}
    return [own.setdefault(it, replace(it, id=new_id(entropy))) for it in arrivals]


def saving(word_lists: Iterable[WordList]) -> Changes:
    return {f"lists/{it.id}": document_text(it.to_json()) for it in word_lists}


def deleting(word_list: WordList) -> Changes:
    progress = (f"local/{dealt_key(word_list.settings(mode))}" for mode in (*LIST_MODES, ROOMS))
    return dict.fromkeys([f"lists/{word_list.id}", *progress])
