"""The teacher's screen in a live lesson, which the whole class can see."""

import re
from functools import lru_cache

from hangman.room.lesson_news import LOBBY, PLAYING
from hangman.room.snapshot import ClassWord, Overview, Player, RoomSnapshot
from hangman.runs.choices import LessonChoices
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.features.online.view import LISTINGS, only_here, player_row
from hangman.ui.features.online.wording import seconds_left, trouble, way_on
from hangman.ui.views.links import qr_code
from hangman.ui.views.markup import Node, button, fill, h, options, remembered
from hangman.ui.views.wording import spoken_pattern

TIMERS = (0, 30, 45, 60, 90, 120)
_LONG_WORD = 16


@lru_cache(maxsize=1)
def _invitation(site: str, code: str) -> Node:
    link = f"{site}#room={code}"
    # A line may break after any slash.
    pieces = re.split("(?<=/)", site.partition("://")[2].removesuffix("/"))
    address = h("b", *(h("span", piece) for piece in pieces), translate="no")
    steps = tr("Scan this, or go to {address} then press Home and Join a room.", address=address)
    return h(
        "div",
        h("h2", h("span", code, class_="room-code", data_testid="room-code", translate="no")),
        qr_code(link),
        h("p", steps, class_="lesson-address"),
        button(tr("Copy link"), "copy", link, class_="small"),
        only_here(link),
        class_="lesson-invitation",
    )


@lru_cache(maxsize=1)
def _pace_form(is_together: bool, seconds: int) -> Node:
    def pace(value: str, label: Readable, is_on: bool) -> Node:
        radio = h("input", type="radio", name="pace", value=value, checked=is_on)
        return h("label", radio, h("span", label))

    times = [
        (str(it), tr_count("{count} second a word", "{count} seconds a word", it))
        for it in TIMERS[1:]
    ]
    timer = h(
        "select",
        *options([("0", tr("No timer")), *times]),
        name="timer",
        value=str(seconds),
        aria_label=tr("Timer"),
        hidden=not is_together,
    )
    paces = pace("class", tr("Together"), is_together), pace("own", tr("Own pace"), not is_together)
    return h(
        "form",
        h("div", *paces, class_="segments", role="radiogroup", aria_label=tr("Pace")),
        timer,
        data_change="online:pace",
        class_="lesson-pace",
    )


def _pupil(pupil: Player, lesson: Overview) -> Node:
    is_waiting, progress = lesson.is_together and bool(pupil.finished), None
    if is_waiting:
        progress = h("span", tr("done"), class_="unseen")
    elif lesson.phase == PLAYING and not lesson.is_together:
        done = tr("Words done")
        progress = h("progress", max=lesson.places.last, value=pupil.finished, aria_label=done)
    return player_row(pupil, progress, data_done=is_waiting, data_away=pupil.presence != "here")


def _word(word: ClassWord, choices: LessonChoices) -> Node:
    shown = word.written
    label: Readable = shown
    if word.start and not shown:
        shown, label = word.start.written, spoken_pattern(word.start)
    is_shown = word.written or not word.start or choices.description == "shown"
    description = h("p", word.description, dir="auto") if word.description and is_shown else None
    if not shown:
        ask = h("h3", tr("Type the word on your own screen."))
        return h("div", ask, description, class_="class-word", data_spelt=True)
    return h(
        "div",
        h(
            "div",
            shown,
            role="img",
            aria_label=label,
            translate="no",
            lang=word.language,
            data_long=len(shown) > _LONG_WORD,
            data_testid="class-word",
        ),
        description,
        class_="class-word",
        data_spelt=not word.start,
    )


def _headline(room: RoomSnapshot, lesson: Overview) -> Readable:
    pupils = [pupil for pupil in room.players if pupil.presence != "left"]
    if lesson.phase == LOBBY or not pupils:
        count = tr_count("{count} pupil is here", "{count} pupils are here", len(pupils))
        return count if pupils else tr("Waiting for pupils…")
    done = sum(
        pupil.finished == (1 if lesson.is_together else lesson.places.last) for pupil in pupils
    )
    tally = tr("{done} of {total} finished", done=done, total=len(pupils))
    if not (word := lesson.word):
        return tally
    number = lesson.places.within_activity(word.place)
    place = tr("Word {place} of {size}", place=number, size=lesson.size)
    return joined(" · ", [place, None if word.written else tally])


def _controls(room: RoomSnapshot, lesson: Overview) -> Node:
    """The way on keeps its place, so that a double click can't end the word that it began."""
    stop, word = button(tr("End the lesson"), "online:end-lesson"), lesson.word
    if lesson.phase == LOBBY:
        parts = [
            button(tr("Cancel"), "online:close-lesson"),
            _pace_form(lesson.is_together, lesson.seconds),
            button(tr("Start"), "online:next-word", class_="primary"),
        ]
    elif word is None:
        parts = [stop]
    else:
        onward = way_on(lesson.places, word.place)
        parts = [
            stop,
            button(tr("End this word"), "online:close-word", disabled=bool(word.written)),
            button(onward, "online:next-word", class_="primary", disabled=not word.written),
        ]
    box = h("input", type="checkbox", data_change="online:lock", checked=room.is_locked)
    lock = h("label", box, tr("Lock the room"), class_="check")
    return h("div", lock, *parts, class_="buttons lesson-controls")


def _ending(room: RoomSnapshot, grid_id: str) -> Node:
    if room.ending == "replaced":
        parts = [h("p", trouble(room))]
    else:
        parts = [h("h2", tr("That’s the end. Well played, everyone!"))]
        if grid_id:
            note = tr("The results show how each pupil did, so keep them off the big screen.")
            parts += [h("p", tr("Your words to practise are on your own screen.")), h("p", note)]
    see = button(tr("See the results"), "results:open", grid_id, class_="primary")
    close = button(tr("Close"), "online:close-lesson")
    buttons = h("div", see if grid_id else None, close, class_="buttons")
    return fill(h("div", *parts, buttons, class_="stack"), hidden=False, data_lesson="ended")


@remembered
def teachers_card(room: RoomSnapshot, lesson: Overview, site: str, grid_id: str) -> Node:
    """`grid_id` is empty while there are no results."""
    if room.ending or lesson.phase not in (LOBBY, PLAYING):
        return _ending(room, grid_id)
    timer = None
    if lesson.seconds_left is not None:
        timer = h("b", seconds_left(lesson.seconds_left), role="timer")
    heading = h("h2", h("bdi", lesson.title), " · ", _headline(room, lesson))
    board = h(
        "div",
        h("div", heading, timer, class_="lesson-heading"),
        h("p", LISTINGS.get(room.listing, ""), role="status"),
        _word(lesson.word, lesson.choices) if lesson.word else h("div"),
        h("ul", *(_pupil(pupil, lesson) for pupil in room.players), class_="players"),
        _controls(room, lesson),
        class_="lesson-board",
    )
    invitation = _invitation(site, room.code)
    return fill(
        invitation, board, hidden=False, data_lesson=lesson.phase, data_case=lesson.choices.case
    )
