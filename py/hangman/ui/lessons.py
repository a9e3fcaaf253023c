"""What the features that run lessons share: making one, and making a list from one."""

from collections.abc import Sequence
from dataclasses import replace

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.chance import below
from hangman.engine.spelling import Entry
from hangman.runs.choices import MAX_WORDS, LessonChoices
from hangman.runs.lesson import Lesson
from hangman.model.settings import LIST
from hangman.model.word_files import pack_entries, pack_file
from hangman.runs.word_list import MAX_NAME, WordList
from hangman.storage.list_dealer import ListDealer
from hangman.storage.saved_lists import find_list, saving, with_own_ids
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.deleting import change
from hangman.ui.navigation import Navigation

LESSON_CHOICES = "lesson-choices"
# A source is a word list's id, or this and a pack's name.
PACK = "pack:"
WORDS_OF_A_PACK = 15


def teachers_choices(context: Context) -> LessonChoices:
    usual = LessonChoices(picture=context.choices.preferences.picture)
    return context.local.read(LESSON_CHOICES, LessonChoices.from_json) or usual


async def lesson_from(context: Context, source: str) -> Lesson:
    files, entropy = context.word_files, context.platform.entropy
    if (pack := source.removeprefix(PACK)) != source:
        language = context.choices.picture_words
        text = await files.text(files.current(pack_file(pack, language)))
        entries = pack_entries(text, ALPHABETS[language])
        picked = tuple(entries.pop(below(len(entries), entropy)) for _ in range(WORDS_OF_A_PACK))
        words = WordList(
            name=context.platform.language.say(files.packs[pack].title)[:MAX_NAME],
            alphabet=ALPHABETS[language],
            entries=picked,
        )
    else:
        words = await find_list(context.lists, source)
    if len(words.entries) > MAX_WORDS:
        context.notices.warn(tr("A lesson takes the list’s first {most} words.", most=MAX_WORDS))
    return Lesson(
        replace(words, id="", entries=words.entries[:MAX_WORDS]), teachers_choices(context)
    )


async def save_missed(context: Context, words: WordList, missed: Sequence[Entry]) -> WordList:
    """As a new word list, with the alphabet and rules of `words`."""
    name = context.platform.language.say(tr("Missed: {name}", name=words.name))[:MAX_NAME]
    await context.lists.refresh()
    arrival = replace(words, name=name, entries=tuple(missed))
    [word_list] = with_own_ids(context.lists, [arrival], context.platform.entropy)
    done = tr("“{name}” is now among your word lists.", name=name)
    await change(context, "link", name, saving([word_list]), done)
    return word_list


async def practise(
    context: Context, navigation: Navigation, words: WordList, missed: Sequence[Entry]
) -> None:
    word_list = await save_missed(context, words, missed)
    dealer = ListDealer(context.local, context.platform.entropy, word_list, LIST)
    dealer.start_again()
    await navigation.play(dealer.deal())
