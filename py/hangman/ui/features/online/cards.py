"""Which card a room has."""

from hangman.ui.features.online.connection import Connection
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
