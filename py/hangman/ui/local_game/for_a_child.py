"""Which words Kids has for a child, and which of them comes next."""

from dataclasses import replace
from typing import NamedTuple

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.chance import choose
from hangman.engine.spelling import Entry
from hangman.model.child import TOP_LEVEL, Child, words_for, words_of_round
from hangman.model.settings import Settings
from hangman.model.sources import ListWords, PackWords
from hangman.model.word_files import FIRST_WORDS, YOUNG_READERS, WordFile, pack_entries, pack_file
from hangman.runs.word_list import WordList
from hangman.storage.documents import CHILD, LIST, ROUND
from hangman.storage.saved_lists import deck_of
from hangman.storage.saved_runs import draw
from hangman.storage.saved_tricky import due_words
from hangman.ui.context import Context


class ChildsWords(NamedTuple):
    """There is no `file` if they are a word list's. `deck` names the run through them."""

    settings: Settings
    child: Child
    words: WordList
    file: WordFile | None
    deck: str


async def childs_words(context: Context, settings: Settings) -> ChildsWords:
    """Those of their level, or the list that a grown-up chose, while it lasts."""
    files, child, source = (
        context.word_files,
        context.store.get(CHILD.at()) or Child(),
        settings.source,
    )
    if (id := child.list_id) and (words := await context.store.load(LIST.at(id))):
        return ChildsWords(settings._replace(source=ListWords(id)), child, words, None, id)
    if not isinstance(source, PackWords):
        source = PackWords(YOUNG_READERS, context.choices.picture_words)
    pack = FIRST_WORDS if source.pack == YOUNG_READERS and child.level < TOP_LEVEL else source.pack
    file = files.current(pack_file(pack, source.words), context.choices.spelling)
    alphabet = ALPHABETS[source.words]
    entries = words_for(child.level, pack_entries(await files.text(file), alphabet))
    words = WordList(name="", alphabet=alphabet, entries=tuple(entries))
    return ChildsWords(settings._replace(source=source), child, words, file, pack)


def next_for_a_child(context: Context, found: ChildsWords) -> Entry:
    store, entropy, words = context.store, context.platform.entropy, found.words
    played = words_of_round(found.child, store.get(ROUND.at()))
    fresh = tuple(it for it in words.entries if it.key not in played) or words.entries
    due = {word.key for word in due_words(store, context.today)}
    again = [it for it in fresh if (words.alphabet.code, it.key) in due]
    # Only every other word, so that a child who struggles still meets new ones.
    if again and len(played) % 2 == 0:
        return choose(again, entropy)
    deck = deck_of(found.settings.mode.name, found.deck)
    return draw(store, deck, replace(words, entries=fresh), entropy)
