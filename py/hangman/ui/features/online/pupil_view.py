"""A pupil's card: while they wait, beside the game, and at the end."""

from hangman.room.lesson_news import LOBBY, Pupil, Summary
from hangman.room.snapshot import RoomSnapshot
from hangman.text import Readable, tr
from hangman.ui.features.online.view import doubt_lines
from hangman.ui.features.online.wording import next_steps, reconnecting, trouble
from hangman.ui.views.markup import Node, button, fill, h, offer_button, remembered


def _summary(name: str, summary: Summary) -> tuple[list[Node], list[Node]]:
    parts = [h("h2", tr("All done, {name}!", name=h("bdi", name)) if name else tr("All done!"))]
    if summary.played:
        parts.append(h("p", tr("You got {won} of {total}.", won=summary.won, total=summary.played)))
    if not summary.missed:
        return parts, []
    words = (h("li", entry.written) for entry in summary.missed)
    parts += [
        h("h3", tr("Words to practise")),
        h("ul", *words, class_="to-practise", translate="no", data_testid="missed-words"),
    ]
    label = tr("Practise the missed words")
    return parts, [button(label, "online:practise", class_="primary")]


def _status(room: RoomSnapshot, pupil: Pupil) -> Readable:
    if why := trouble(room) or reconnecting(room):
        return why
    if pupil.lesson.phase == LOBBY:
        return tr("You’re in. Wait for your teacher to start.")
    return tr("You’re in. Waiting for the next word…")


@remembered
def pupils_card(room: RoomSnapshot, pupil: Pupil, is_whole_screen: bool) -> Node:
    lesson = pupil.lesson
    buttons: list[Node] = []
    if not is_whole_screen:
        parts = [h("h2", tr("Room {code}", code=room.code)), h("p", h("bdi", lesson.name))]
    elif lesson.summary:
        parts, buttons = _summary(lesson.name, lesson.summary)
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
