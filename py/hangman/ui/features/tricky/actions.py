"""A round of the tricky words that are due."""

from collections.abc import Mapping

from hangman.model import modes
from hangman.model.game import new_id
from hangman.runs.choices import LessonChoices
from hangman.runs.lesson import Lesson
from hangman.runs.run import Run
from hangman.runs.word_list import WordList
from hangman.storage.documents import TRICKY_ROUND
from hangman.storage.saved_tricky import due_words
from hangman.text import tr
from hangman.ui.feature import Action, Feature
from hangman.ui.lessons import next_game
from hangman.ui.ports import Event

_PLACE = TRICKY_ROUND.at("round")
_ROUND_SIZE = 10


class Tricky(Feature):
    def actions(self) -> Mapping[str, Action]:
        return {"start": self._start, "next": self._next}

    async def _start(self, event: Event) -> None:
        """A round has one alphabet. One that was left goes on, unless its words were got since."""
        context = self.context
        due, run = due_words(context.store, context.today), context.store.get(_PLACE)
        keys = {word.entry.key for word in due}
        if due and not (run and run.remaining and all(it.key in keys for it in run.remaining)):
            entries = tuple(word.entry for word in due if word.alphabet == due[0].alphabet)
            words = WordList(alphabet=due[0].alphabet, entries=entries[:_ROUND_SIZE])
            choices = LessonChoices(
                picture=context.choices.preferences.picture, description="shown"
            )
            context.store.put(
                _PLACE, Run(Lesson(words, choices), id=new_id(context.platform.entropy))
            )
        await self._next(event)

    async def _next(self, _: Event) -> None:
        run = self.context.store.get(_PLACE)
        if run and run.remaining:
            await self.navigation.play(next_game(self.context, modes.TRICKY, _PLACE, run))
            return
        await self.navigation.go("home")
        if run:
            won, played, _missed = run.summary
            self.context.notices.confirm(tr("You got {won} of {total}.", won=won, total=played))


create = Tricky
