"""Which card a room has."""

from collections.abc import Sequence

from hangman.room.lesson.overview import Attendee
from hangman.room.snapshot import Player
from hangman.ui.features.online.connection import Connection
from hangman.ui.features.online.held_names import name_card
from hangman.ui.features.online.lesson_connection import LessonConnection
from hangman.ui.features.online.lesson_view import teachers_card
from hangman.ui.features.online.pupil_view import pupils_card
from hangman.ui.features.online.view import room_card
from hangman.ui.views.markup import Node, fill


def card_for(connection: Connection | None, shows_letters: bool, *, is_whole_screen: bool) -> Node:
    if connection is None:
        return fill(hidden=True)
    room, site = connection.room, connection.site
    if isinstance(connection, LessonConnection):
        if not is_whole_screen:
            return fill(hidden=True)
        grid = connection.grid
        grid_id = grid.id if connection.has_results else ""
        return teachers_card(room, connection.overview, grid.lesson.choices, site, grid_id)
    if room.pupil:
        return pupils_card(room, room.pupil, is_whole_screen)
    return room_card(room, site, shows_letters, is_whole_screen)


def held_name_card(connection: Connection | None, token: str) -> Node:
    people: Sequence[Attendee | Player] = connection.room.players if connection else ()
    if isinstance(connection, LessonConnection):
        people = connection.overview.pupils
    return name_card(
        next((it.name for it in people if it.token == token and it.is_held_back), None)
    )
