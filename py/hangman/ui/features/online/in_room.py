"""What the people in an open room can do, be it a friend's or a lesson."""

from collections.abc import Awaitable, Callable, Mapping

from hangman.engine.names import plain_name
from hangman.model.offer import Offer
from hangman.model.snapshot import Snapshot
from hangman.room.course import Course
from hangman.text import Text, tr
from hangman.ui.addresses import PLAY, ROOM
from hangman.ui.feature import Action, Feature
from hangman.ui.features.online.connection import Connection
from hangman.ui.features.online.held_names import name_card
from hangman.ui.features.online.lesson_view import TIMERS, teachers_card
from hangman.ui.features.online.pupil_view import pupils_card
from hangman.ui.features.online.view import room_card
from hangman.ui.lessons import practise
from hangman.ui.ports import Event
from hangman.ui.views.markup import Node, View, fill, marked
from hangman.ui.views.scene import Scene

RoomAction = Callable[[Connection, Event], Awaitable[object] | None]


class InRoom(Feature):
    """A part of the online feature."""

    _shows_letters = False
    # The seat whose name the owner is deciding about.
    _checking = ""

    @property
    def connection(self) -> Connection | None:
        room = self.current.room
        return room if isinstance(room, Connection) else None

    def actions(self) -> Mapping[str, Action]:
        actions: dict[str, RoomAction] = {
            "end": lambda it, _: it.take(lambda side: side.end_round()),
            "admission": lambda it, event: self._admit(
                it, is_class="class" in event.fields, is_locked="locked" in event.fields
            ),
            "open-up": lambda it, _: self._admit(it, is_class=True, is_locked=False),
            "lock": lambda it, event: self._admit(it, is_class=True, is_locked=bool(event.value)),
            "remove": self._remove,
            "readmit": self._readmit,
            "check-name": lambda _, event: self._check_name(event.value),
            "accept-name": self._accept_name,
            "letters": self._show_letters,
            "pace": self._set_pace,
            "next-word": lambda it, _: self._go_on(it, Course.next_word),
            "close-word": lambda it, _: self._go_on(it, Course.close_word),
            "end-lesson": self._ask_to_end,
            "move-on": lambda it, _: it.as_guest(lambda side: side.move_on()),
            "practise": self._practise,
        }
        return {name: self._while_in_a_room(action) for name, action in actions.items()} | {
            "leave": self._ask_to_leave,
            "give-up": lambda _: self._leave("friend"),
            "close-lesson": lambda _: self._leave("boards"),
        }

    def _while_in_a_room(self, action: RoomAction) -> Action:
        return lambda event: action(self.connection, event) if self.connection else None

    def _ask(self, question: Text, answer: Text, act: Callable[[], Awaitable[None] | None]) -> None:
        async def accept() -> None:
            if asked_in is self.connection and (rest := act()):
                await rest

        asked_in = self.connection
        self.context.notices.ask(question, answer, accept)
        self.context.focus("notice-offer")

    # Leaving.

    def _ask_to_leave(self, _: Event) -> Awaitable[None] | None:
        if not (self.connection and self.connection.room.would_drop_players):
            return self._leave(PLAY)
        question = tr("This round isn’t over. Closing the room ends it for everyone.")
        self._ask(question, tr("Close it anyway"), lambda: self._leave(PLAY))
        return None

    def _leave(self, screen: str) -> Awaitable[None]:
        self.current.leave_room()
        return self.navigation.go(screen)

    # Seats.

    def _admit(self, connection: Connection, *, is_class: bool, is_locked: bool) -> None:
        connection.as_owner(lambda side: side.set_admission(is_class=is_class, is_locked=is_locked))

    def _remove(self, connection: Connection, event: Event) -> None:
        for player in connection.room.players:
            if player.token == event.value:
                connection.as_owner(lambda side: side.remove(event.value))
                undo = Offer(tr("Undo"), "online:readmit", player.token)
                done = tr("They have been removed.")  # not by name: that may be why
                self.context.notices.confirm(done, None if player.presence == "left" else undo)

    def _readmit(self, connection: Connection, event: Event) -> None:
        connection.as_owner(lambda side: side.readmit(event.value))
        self.context.notices.confirm(tr("They can now join again with the same code."))

    def _check_name(self, token: str) -> None:
        self._checking = token
        self.context.focus("other-name" if token else ROOM)

    def _accept_name(self, connection: Connection, event: Event) -> None:
        token, name = self._checking, plain_name(event.fields["name"])
        connection.as_owner(lambda side: side.accept_name(token, name))
        self._check_name("")

    def _show_letters(self, _: Connection, event: Event) -> None:
        self._shows_letters = bool(event.value)

    # A lesson.

    def _go_on(self, connection: Connection, change: Callable[[Course], None]) -> None:
        connection.as_owner(lambda side: side.teach(change))
        self.context.focus(ROOM)

    def _set_pace(self, connection: Connection, event: Event) -> None:
        def set_pace(course: Course) -> None:
            seconds = next((it for it in TIMERS if str(it) == event.fields.get("timer")), 0)
            course.set_pace(is_together=event.fields.get("pace") != "own", seconds=seconds)

        connection.as_owner(lambda side: side.teach(set_pace))

    def _ask_to_end(self, connection: Connection, _: Event) -> None:
        question = tr("End the lesson for everyone? The results are kept.")
        self._ask(question, tr("End it now"), lambda: self._go_on(connection, Course.end))

    async def _practise(self, connection: Connection, _: Event) -> None:
        if (pupil := connection.room.pupil) and (summary := pupil.lesson.summary):
            await practise(self.context, self.navigation, summary.missed.checked())

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        """A pupil's words come and go by themselves, so the focus must follow."""
        is_pupil = self.connection and self.connection.room.pupil
        steps = [it and (it.game_id, it.offers) for it in (before, after)]
        if is_pupil and steps[0] != steps[1] and self.navigation.entered_screen == PLAY:
            self.navigation.focus_game()

    # Drawing.

    def _card(self, connection: Connection, *, is_whole_screen: bool) -> Node:
        room, site, results = connection.room, connection.site, connection.results
        if room.pupil:
            return pupils_card(room, room.pupil, is_whole_screen)
        if not room.lesson:
            return room_card(room, site, self._shows_letters, is_whole_screen)
        grid_id = results.grid_id if results and results.exist else ""
        return (
            teachers_card(room, room.lesson, site, grid_id)
            if is_whole_screen
            else fill(hidden=True)
        )

    def view(self, scene: Scene) -> View:
        connection, card = self.connection, fill(hidden=True)
        if connection:
            card = self._card(connection, is_whole_screen=scene.screen == ROOM)
        players = connection.room.players if connection else ()
        held = (it.name for it in players if it.token == self._checking and it.is_held_back)
        # On a phone the card, with its Leave, is below the fold.
        is_stranded = connection and connection.room.has_lost_the_owner
        return {
            "room": card,
            "held-name": name_card(next(held, None)),
            "stop-waiting": marked(hidden=not is_stranded),
        }
