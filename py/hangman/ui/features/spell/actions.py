"""Asking for each word, taking the tries, and having a missed word copied."""

from collections.abc import Awaitable, Mapping
from dataclasses import replace
from typing import Any

from hangman.engine.chance import sample
from hangman.engine.errors import InputError
from hangman.model import links, modes
from hangman.model.child import ROUND_SIZE
from hangman.model.game import new_id
from hangman.model.queries import Query
from hangman.runs.choices import MAX_WORDS, LessonChoices
from hangman.runs.lesson import Lesson
from hangman.runs.run import Played, Run
from hangman.runs.spelling import as_typed, gapped, is_right
from hangman.runs.word_list import WordList
from hangman.storage.document import LOCAL, Place
from hangman.storage.documents import CURRENT_SPELLING, HOMEWORK, PROJECTOR, SPELLING, place_at
from hangman.storage.saved_tricky import note_word
from hangman.storage.values import Pointer
from hangman.text import joined, tr
from hangman.ui.addresses import PLAY, parameters
from hangman.ui.feature import Action, Feature
from hangman.ui.features.spell.stored_work import StoredWork
from hangman.ui.features.spell.view import Asking, Ending, ending_view, spell_view
from hangman.ui.lessons import PACK, lesson_from, words_of_a_pack
from hangman.ui.local_game.for_a_child import childs_words
from hangman.ui.ports import Event
from hangman.ui.spelling_work import SpellingWork, Task
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

SCREEN, _FIELD = "spell", "spell-input"
_KIDS = SPELLING.at("kids")


class Spell(Feature):
    _stored: StoredWork | None = None
    _task: Task | None = None
    _asking = Asking()
    _ending: Ending | None = None

    def actions(self) -> Mapping[str, Action]:
        return {
            "alone": self._play_alone,
            "kids": self._play_in_kids,
            "say": lambda _: self._say(),
            "cover": self._cover,
            "shift": self._shift,
            "check": self._check,
            "next": self._next,
            "skip": self._skip,
            "practise": self._practise,
            "leave": self._leave,
        }

    @property
    def _work(self) -> SpellingWork | None:
        room = self.current.room
        is_at_the_game = self.navigation.entered_screen == PLAY
        return room.spelling if room and is_at_the_game else self._stored

    # Starting.

    async def _begin(self, place: Place[Run], words: WordList) -> None:
        if self.current.is_free():
            lesson = Lesson(words, LessonChoices(activity="spell", description="shown"))
            store, run = self.context.store, self.context.store.get(place)
            if not (run and run.lesson == lesson and run.remaining):
                store.put(place, Run(lesson, id=new_id(self.context.platform.entropy)))
            store.put(CURRENT_SPELLING.at(), Pointer(place.key))
            await self.navigation.enter(SCREEN)

    async def _play_alone(self, event: Event) -> None:
        lesson = await lesson_from(self.context, event.value)
        await self._begin(SPELLING.at(event.value), lesson.words)

    async def open_link(self, fragment: str) -> None:
        context, given = self.context, parameters(fragment)
        if "board" in given:
            words = links.decode(given["board"])
            words = replace(words, entries=words.entries[:MAX_WORDS])
            return await self._begin(SPELLING.at(Lesson(words).id), words)
        query = Query(given | {"mode": modes.PACK.name}, context.word_files)
        panel = query.panel(context.choices.picture_words)
        if query.complaints:
            context.notices.warn(joined(" ", query.complaints))
        words = await words_of_a_pack(context, panel.pack, panel.words)
        return await self._begin(SPELLING.at(PACK + panel.pack), words)

    async def _play_in_kids(self, _: Event) -> None:
        if settings := self.navigation.kids.inside:
            words = (await childs_words(self.context, settings)).words
            picked = sample(words.entries, ROUND_SIZE, self.context.platform.entropy)
            self.navigation.kids.is_grown_up_here = False
            await self._begin(_KIDS, replace(words, entries=tuple(picked)))

    async def on_screen(self, screen: str) -> None:
        self._stored = self._task = self._ending = None
        if screen != SCREEN:
            await self.follow()  # a live lesson's words are on the game's screen
            return
        store = self.context.store
        place = place_at(LOCAL, (store.get(CURRENT_SPELLING.at()) or Pointer("")).id)
        if place and store.get(place) and (place == _KIDS or not self.navigation.kids.inside):
            self._stored = StoredWork(self.context, place)
            await self.follow()
        else:
            await self.navigation.go(PLAY)

    def on_storage(self, place: Place[Any]) -> None:
        if self._stored and place == self._stored.place:
            self.context.tasks.spawn(self.follow())

    # One word.

    async def follow(self) -> None:
        """Catch up with the work, and ask for its word if that is a new one."""
        before, self._task = self._task, self._work.task() if self._work else None
        if (task := self._task) is None:
            await self._finish()
            if before and before.live and self.navigation.entered_screen == PLAY:
                self.navigation.focus_game()
        elif not before or (before.entry, before.place) != (task.entry, task.place):
            self._asking, self._ending = Asking(), None
            self._clear_field()
            self.context.redraw()
            await self._say()
        elif before.live and task.live:
            if before.outcome != task.outcome:  # perhaps by the timer, in the middle of a try
                self._clear_field()
            if (before.outcome, before.live.onward) != (task.outcome, task.live.onward):
                self._focus(task)

    def _focus(self, task: Task) -> None:
        if not self._asking.is_done(task):
            self.context.focus("spell-cover" if self._asking.shows_the_word(task) else _FIELD)
        else:
            is_held = task.live and not task.live.onward
            self.context.focus("screen-spell" if is_held else "spell-next")

    def _clear_field(self) -> None:
        self.context.platform.set_field(_FIELD, "")
        self.context.focus(_FIELD)

    async def _say(self) -> None:
        """As a teacher dictates: the word, its sentence, and the word again."""
        if (task := self._task) is None:
            return
        word, clue = task.entry.written, task.entry.description
        has_sentence = (
            task.lesson.choices.description != "never" and gapped(clue, task.entry) != clue
        )
        text = f"{word}. {clue} {word}." if has_sentence else word
        has_voice = await self.context.platform.speak(text, task.lesson.words.alphabet.code)
        if self._task and self._task.entry == task.entry:
            self._asking = self._asking._replace(has_voice=has_voice)
            self._focus(self._task)

    def _cover(self, _: Event) -> None:
        self._asking = self._asking._replace(is_covered=True)
        self._clear_field()

    def _shift(self, _: Event) -> None:
        self._asking = self._asking._replace(is_shifted=not self._asking.is_shifted)

    def _check(self, event: Event) -> None:
        task, work, typed = self._task, self._work, as_typed(event.fields["word"])
        if not (task and work and typed):
            return
        if task.outcome == "lost":
            is_copied = is_right(task.lesson, task.entry, typed)
            self._asking = self._asking._replace(
                is_copied=is_copied, miscopied="" if is_copied else typed
            )
            if is_copied:
                work.note_copy()
        elif task.tries[-1:] != (typed,):
            work.attempt(typed)
            self._task = task = work.task() or task
            self._note(task)
        else:
            raise InputError(tr("You’ve already tried {guess}. That costs nothing.", guess=typed))
        self._clear_field()
        self._focus(task)

    def _note(self, task: Task) -> None:
        """A word is got only at the first try. A live lesson notes its own, once it is judged."""
        if len(task.tries) == 1 and not (task.live or self._is_on(PROJECTOR)):
            context, alphabet = self.context, task.lesson.words.alphabet
            is_got = is_right(task.lesson, task.entry, task.tries[0])
            note_word(context.store, task.entry, alphabet, context.today, is_got=is_got)

    async def _next(self, _: Event) -> None:
        if self._work and (moving := self._work.onward()):
            await moving
        await self.follow()

    def _skip(self, event: Event) -> Awaitable[None]:
        if self._stored and (task := self._task) and not self._asking.is_done(task):
            key = task.entry.key
            self._stored.change(
                lambda run: (
                    run.with_turn(key, Played("passed")) if run.of(key).result == "waiting" else run
                )
            )
        return self._next(event)

    # The end.

    def _is_on(self, document: object) -> bool:
        return self._stored is not None and self._stored.place.document is document

    async def _finish(self) -> None:
        if self._is_on(HOMEWORK):
            await self.navigation.go("homework")
        elif self._stored:
            self._ending = Ending(self._stored.run.summary, self._stored.place == _KIDS)
            self.context.focus("screen-spell")

    async def _practise(self, _: Event) -> None:
        if self._stored and self._ending:
            place = _KIDS if self._ending.is_for_a_child else SPELLING.at("missed")
            await self._begin(place, self._ending.summary.missed)

    def _leave(self, _: Event) -> Awaitable[None]:
        return self.navigation.go(PLAY if self.navigation.kids.inside else "boards")

    def view(self, scene: Scene) -> View:
        if scene.screen != SCREEN:
            return {}
        if self._task:
            return spell_view(self._task, self._asking, self._is_on(PROJECTOR), scene.is_in_kids)
        return ending_view(self._ending) if self._ending else {}


create = Spell
