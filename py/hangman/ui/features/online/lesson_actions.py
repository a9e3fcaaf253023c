"""What a teacher and a pupil can do in a live lesson that is open."""

from collections.abc import Awaitable, Callable, Mapping

from hangman.model.snapshot import Snapshot
from hangman.room.events import Event as RoomEvent
from hangman.room.lesson.teacher import TeacherSide
from hangman.text import tr
from hangman.ui.addresses import PLAY, ROOM
from hangman.ui.feature import Action, Feature
from hangman.ui.features.online.connection import Connection
from hangman.ui.features.online.lesson_terms import missed_words
from hangman.ui.features.online.lesson_view import TIMERS
from hangman.ui.lessons import practise
from hangman.ui.ports import Event


class LessonActions(Feature):
    """A part of the online feature."""

    def actions(self) -> Mapping[str, Action]:
        return {
            "pace": self._set_pace,
            "lock": lambda event: self._teach(
                lambda side: side.set_admission(is_class=True, is_locked=bool(event.value))
            ),
            "next-word": lambda _: self._go_on(lambda side: side.next_word()),
            "close-word": lambda _: self._go_on(lambda side: side.close_word()),
            "end-lesson": self._ask_to_end,
            "close-lesson": self._close,
            "move-on": self._move_on,
            "practise": self._practise,
        }

    @property
    def _current(self) -> Connection | None:
        room = self.current.room
        return room if isinstance(room, Connection) else None

    def _teach(self, step: Callable[[TeacherSide], list[RoomEvent]]) -> None:
        if current := self._current:
            current.take(lambda side: step(side) if isinstance(side, TeacherSide) else [])

    def _go_on(self, step: Callable[[TeacherSide], list[RoomEvent]]) -> None:
        self._teach(step)
        self.context.focus(ROOM)

    def _set_pace(self, event: Event) -> None:
        is_together = event.fields.get("pace") != "own"
        seconds = next((it for it in TIMERS if str(it) == event.fields.get("timer")), 0)
        self._teach(lambda side: side.set_pace(is_together=is_together, seconds=seconds))

    def _ask_to_end(self, _: Event) -> None:
        async def end() -> None:
            if current is self._current:
                self._go_on(lambda side: side.end_lesson())

        current, question = self._current, tr("End the lesson for everyone? The results are kept.")
        self.context.notices.ask(question, tr("End it now"), end)
        self.context.focus("notice-offer")

    def _close(self, _: Event) -> Awaitable[None]:
        self.current.leave_room()
        return self.navigation.go("boards")

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        """A pupil's words come and go by themselves, so the focus must follow."""
        is_pupil = self._current and self._current.room.pupil
        steps = [it and (it.game_id, it.offers) for it in (before, after)]
        if is_pupil and steps[0] != steps[1] and self.navigation.entered_screen == PLAY:
            self.navigation.focus_game()

    def _move_on(self, _: Event) -> None:
        if current := self._current:
            current.move_on()

    async def _practise(self, _: Event) -> None:
        if self._current and (pupil := self._current.room.pupil):
            words = missed_words(pupil.lesson)
            if words.entries:
                await practise(self.context, self.navigation, words)
