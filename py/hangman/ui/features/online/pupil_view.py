"""A pupil's card: while they wait, beside the game, and at the end."""

from hangman.room.lesson_news import LOBBY, Pupil
from hangman.room.snapshot import RoomSnapshot
from hangman.text import Readable, tr
from hangman.ui.features.online.view import doubt_lines
from hangman.ui.features.online.wording import next_steps, reconnecting, trouble
from hangman.ui.views.markup import Node, button, fill, h, offer_button, remembered
from hangman.ui.views.summary import practise_button, summary_parts


def _status(room: RoomSnapshot, pupil: Pupil) -> Readable:
    if why := trouble(room) or reconnecting(room):
        return why
    if pupil.lesson.phase == LOBBY:
        return tr("You’re in. Wait for your teacher to start.")
    return tr("You’re in. Waiting for the next word…")


@remembered
def pupils_card(room: RoomSnapshot, pupil: Pupil, is_whole_screen: bool) -> Node:
    lesson = pupil.lesson
    buttons: list[Node | None] = []
    if not is_whole_screen:
        parts = [h("h2", tr("Room {code}", code=room.code)), h("p", h("bdi", lesson.name))]
    elif lesson.summary:
        done = (
            tr("All done, {name}!", name=h("bdi", lesson.name)) if lesson.name else tr("All done!")
        )
        parts = [h("h2", done), *summary_parts(lesson.summary)]
        buttons = [practise_button(lesson.summary, "online:practise")]
    else:
        hello = tr("Hello, {name}!", name=h("bdi", lesson.name)) if lesson.name else tr("Hello!")
        parts = [
            h("h2", hello),
            h("p", tr("Lesson: {name}", name=h("bdi", lesson.title))),
            h("p", _status(room, pupil), role="status"),
        ]
        buttons = [offer_button(offer) for offer in next_steps(room)]
    ways_on = h("div", *buttons, button(tr("Leave"), "online:leave"), class_="buttons")
    card = h("div", *parts, *doubt_lines(room), ways_on, class_="stack")
    return fill(card, hidden=False, data_pupil=is_whole_screen)
