"""What the features that run lessons share: making one, going on with one, and its missed words."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.chance import sample
from hangman.engine.names import name_key
from hangman.engine.spelling import Entry
from hangman.model import modes
from hangman.model.game import Game, run_game
from hangman.model.modes import Mode
from hangman.model.settings import Settings
from hangman.model.sources import LessonWords
from hangman.model.word_files import pack_entries, pack_file
from hangman.runs.choices import MAX_WORDS, LessonChoices
from hangman.runs.lesson import Lesson
from hangman.runs.run import Run
from hangman.runs.word_list import MAX_NAME, WordList
from hangman.storage.backends import StorageError
from hangman.storage.document import LOCAL, Place
from hangman.storage.documents import CURRENT_SPELLING, HOMEWORK, LESSON_CHOICES, LIST
from hangman.storage.saved_lists import find_list, with_own_id
from hangman.storage.values import Pointer
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.deleting import change
from hangman.ui.list_runs import ListRun
from hangman.ui.navigation import Navigation

# A source is a word list's id, or this and a pack's name.
PACK = "pack:"
WORDS_OF_A_PACK = 15


def teachers_choices(context: Context) -> LessonChoices:
    usual = LessonChoices(picture="snowman", typeface="plain")
    return context.store.get(LESSON_CHOICES.at()) or usual


async def words_of_a_pack(context: Context, pack: str, language: str) -> WordList:
    """A few of them, at random."""
    files, entropy, alphabet = context.word_files, context.platform.entropy, ALPHABETS[language]
    file = files.current(pack_file(pack, language), context.choices.spelling)
    entries = pack_entries(await files.text(file), alphabet)
    picked = tuple(sample(entries, WORDS_OF_A_PACK, entropy))
    name = context.platform.language.say(files.packs[pack].title)[:MAX_NAME]
    return WordList(name=name, alphabet=alphabet, entries=picked)


async def lesson_from(context: Context, source: str) -> Lesson:
    if (pack := source.removeprefix(PACK)) != source:
        words = await words_of_a_pack(context, pack, context.choices.picture_words)
    else:
        words = await find_list(context.store, source)
    if len(words.entries) > MAX_WORDS:
        context.notices.warn(tr("A lesson takes the list’s first {most} words.", most=MAX_WORDS))
    return Lesson(
        replace(words, id="", entries=words.entries[:MAX_WORDS]), teachers_choices(context)
    )


def next_game(context: Context, mode: Mode, place: Place[Run], run: Run) -> Game:
    """The word that a lesson has come to, as far as it has been played."""
    entry = run.next_entry(context.platform.entropy)
    if (game := context.games.find(run.of(entry.key).game_id)) is None:
        settings = Settings(mode, LessonWords(place.id, run.lesson.choices), run.lesson.rules)
        game = run_game(settings, run, entry, context.platform.entropy)
        game_id = game.id
        context.store.change(
            place, lambda it: it.dealing(entry.key, game_id) if it and it.id == run.id else it
        )
    return game


async def go_on(context: Context, navigation: Navigation, mode: Mode, place: Place[Run]) -> None:
    """To the word that a stored run has come to, in whichever activity."""
    store = context.store
    if (run := store.get(place)) and run.onward() is not run:
        store.change(place, lambda it: it and it.onward())
    if (run := store.get(place)) and run.remaining and navigation.current.is_free():
        if run.is_spelling:
            store.put(CURRENT_SPELLING.at(), Pointer(place.key))
            await navigation.enter("spell")
        else:
            await navigation.play(next_game(context, mode, place, run))


def missed_name(context: Context, name: str) -> str:
    return context.platform.language.say(tr("Missed: {name}", name=name))[:MAX_NAME]


async def save_missed(context: Context, words: WordList, missed: Sequence[Entry]) -> WordList:
    """As a new word list, with the alphabet and rules of `words`."""
    name = missed_name(context, words.name)
    arrival = replace(words, name=name, entries=tuple(missed))
    word_list = await with_own_id(context.store, arrival, context.platform.entropy)
    done = tr("“{name}” is now among your word lists.", name=name)
    await change(context, "link", name, {LIST.at(word_list.id): word_list}, done)
    return word_list


async def own_homework(context: Context, lesson_id: str, name: str) -> Run | None:
    """That of whichever player on this device has done this homework under that name."""
    store, places = context.store, [HOMEWORK.at(lesson_id)]
    with suppress(StorageError):
        places += [it for it in await store.places(LOCAL) if it.key == places[0].key]
    runs = filter(None, map(store.get, places))
    return next((it for it in runs if it.id and name_key(it.name) == name_key(name)), None)


async def practise(context: Context, navigation: Navigation, missed: WordList) -> None:
    """The missed words of any lesson become a list, and are played."""
    playing = ListRun(context, await save_missed(context, missed, missed.entries), modes.LIST)
    playing.change(Run.again)
    await navigation.play(playing.deal())
