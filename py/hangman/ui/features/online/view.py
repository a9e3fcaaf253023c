"""The room's card: its code and link, who is in it, and the owner's controls."""

from typing import Any, NamedTuple

from hangman.engine.alphabet import capital
from hangman.engine.board import Board
from hangman.engine.secret import BLANK
from hangman.model.offer import Offer
from hangman.model.par import counted_lives
from hangman.room.messages import GUEST, OWNER
from hangman.room.seats import CLASS_SIZE
from hangman.room.snapshot import Player, PublicRound, RoomSnapshot
from hangman.text import Readable, Text, joined, tr
from hangman.ui.features.online.held_names import check_button
from hangman.ui.features.online.wording import (
    PASS_THE_SCREEN,
    next_steps,
    reconnecting,
    trouble,
)
from hangman.ui.views.links import qr_code
from hangman.ui.views.markup import Node, View, button, fill, h, offer_button, remembered
from hangman.ui.views.proof import fact, verdict_line
from hangman.ui.views.wording import spoken_pattern

_LONG_WORD = 20
_OUTCOMES = {"won": tr("solved ✓"), "lost": tr("out of lives")}
_ONLY_HERE = tr(
    "This link works only on this computer. For other devices, use “hangman serve --lan” or a "
    "published site."
)
LISTINGS = {
    "taken": tr(
        "This room seems to be open in another tab. This page takes over if that one closes."
    ),
    "unlisted": tr(
        "The matchmaker is out of reach. Play goes on, but nobody can join until it is back."
    ),
}


class Attempt(NamedTuple):
    """How opening or joining a room is going."""

    role: str
    text: Readable
    has_failed: bool = False
    is_waiting: bool = False


def attempt_view(attempt: Attempt | None) -> View:
    view = {"host-status": fill(class_=None), "join-status": fill()}
    match attempt:
        case Attempt(text=text, is_waiting=True):
            stop = button(tr("Stop waiting"), "online:stop-waiting")
            view["join-status"] = fill(h("p", text), stop)
        case Attempt(role, text, False):
            view["host-status" if role == OWNER else "join-status"] = fill(text, class_=None)
        case Attempt(role, why, True) if role == OWNER:
            view["host-status"] = fill(
                why, " ", tr("You can still pass the screen."), class_="error"
            )
        case Attempt(_, why, True):
            view["join-status"] = fill(h("p", why, class_="error"), offer_button(PASS_THE_SCREEN))
    return view


def reopen_card(text: Text, offer: Offer) -> Node:
    forget = button(tr("Forget this room"), "online:forget", offer.value)
    buttons = h("div", offer_button(offer, class_="primary"), forget, class_="buttons")
    return fill(h("p", text), buttons, hidden=False)


def _checkbox(label: Text, name: str, action: str, is_on: bool) -> Node:
    box = h("input", type="checkbox", name=name, data_change=action, checked=is_on)
    return h("label", box, label, class_="check")


def _progress(board: Board | None, shows_letters: bool) -> list[Node]:
    if board is None:
        return [h("small", tr("waiting for the next word"))]
    letters = board.shape.count(BLANK)
    found = letters - len(board.blanks)
    state = _OUTCOMES.get(board.outcome, tr("{found} of {letters}", found=found, letters=letters))
    note = h("small", joined(" · ", [state, counted_lives(board.lives) if board.lives else None]))
    bar = h("progress", max=letters, value=found, aria_label=tr("Letters found"))
    pattern = h("code", capital(board.written, board.alphabet), lang=board.alphabet.code)
    return [pattern if shows_letters else bar, note]


def player_row(player: Player, *details: Node | None, **attributes: Any) -> Node:
    name = h("bdi", player.name)
    present: dict[str, Node | Text] = {"here": name, "left": tr("{name} (left)", name=name)}
    label = h("span", present.get(player.presence, tr("{name} (away)", name=name)))
    remove = tr("Remove {name}", name=player.name)
    return h(
        "li",
        h("div", label, *details),
        check_button(player.token, player.name) if player.is_held_back else None,
        button("×", "online:remove", player.token, class_="close", aria_label=remove),
        **attributes,
    )


def _player(player: Player, shows_letters: bool, in_detail: bool) -> Node:
    details = _progress(player.board, shows_letters) if in_detail else ()
    outcome = player.board.outcome if player.board and in_detail else None
    return player_row(player, *details, class_=outcome)


def _status(room: RoomSnapshot, is_whole_screen: bool) -> Readable:
    if room.role == GUEST or room.ending:
        waiting = reconnecting(room) or tr("You’re in. Waiting for the next word…")
        return (trouble(room) or waiting) if is_whole_screen else ""
    if room.listing in LISTINGS:
        return LISTINGS[room.listing]
    if is_whole_screen and room.latest and (opening := room.latest.opening):
        return tr("The round is over. The word was “{word}”.", word=opening.written)
    return "" if room.players else tr("Waiting for someone to join. Keep this page open.")


def _the_word(round_: PublicRound) -> Node:
    """For the projector: the blanks that the class is playing, and at the end the word."""
    opening, category = round_.opening, round_.category
    shown = opening.written if opening else round_.board.written
    label = opening.written if opening else spoken_pattern(round_.board)
    is_long, language = len(shown) > _LONG_WORD, round_.board.alphabet.code
    word = h("div", shown, role="img", aria_label=label, data_long=is_long, lang=language)
    return h("div", h("h3", category) if category else None, word, class_="class-word")


def _controls(room: RoomSnapshot, shows_letters: bool, is_whole_screen: bool) -> Node:
    open_up = tr("Open to a class of up to {size}", size=CLASS_SIZE)
    boxes = [
        _checkbox(open_up, "class", "online:admission", room.is_class),
        _checkbox(tr("Lock the room"), "locked", "online:admission", room.is_locked),
    ]
    if is_whole_screen and room.players:
        # Off at first: on a projector, one pupil's letters would help all the rest.
        boxes.append(
            _checkbox(tr("Show their letters"), "letters", "online:letters", shows_letters)
        )
    return h("form", *boxes, class_="choices")


def only_here(link: str) -> Node | None:
    is_local = link.split("/")[2].split(":")[0] in ("127.0.0.1", "localhost")
    return h("p", _ONLY_HERE, class_="quiet") if is_local else None


def doubt_lines(room: RoomSnapshot) -> list[Node]:
    earlier = tr("An earlier round.")
    doubts = (it._replace(reason=joined(" ", [earlier, it.reason])) for it in room.doubts)
    return [verdict_line(doubt, "earlier-verdict") for doubt in doubts]


def _invitation(heading: Node, link: str) -> Node:
    copy, note = button(tr("Copy"), "copy", link, class_="small"), only_here(link)
    words = h(
        "div", heading, h("div", h("code", link), copy, class_="command"), note, class_="stack"
    )
    return h("div", words, qr_code(link), class_="invitation")


@remembered
def room_card(room: RoomSnapshot, site: str, shows_letters: bool, is_whole_screen: bool) -> Node:
    is_owner, round_ = room.role == OWNER and not room.ending, room.latest
    code = h("span", room.code, class_="room-code", data_testid="room-code")
    heading = h("h2", tr("Room {code}", code=code))
    if is_whole_screen and is_owner:
        heading = _invitation(heading, f"{site}#room={room.code}")
    parts = [heading, h("p", _status(room, is_whole_screen), role="status"), *doubt_lines(room)]
    if room.missed:
        missed = tr("You missed these words: {words}.", words=h("bdi", ", ".join(room.missed)))
        parts.append(h("p", missed, data_testid="missed-words"))
    if is_owner:
        parts.append(_controls(room, shows_letters, is_whole_screen))
    offers = next_steps(room) if is_whole_screen else ()
    buttons = [offer_button(offer, class_="primary") for offer in offers]
    if room.setting and not room.setting.opening and not room.ending:
        buttons.append(button(tr("End the round"), "online:end"))
    buttons.append(button(tr("Close the room") if is_owner else tr("Leave"), "online:leave"))
    parts.append(h("div", *buttons, class_="buttons"))
    if is_whole_screen and round_ and round_.commitment:
        parts.append(
            fact(tr("The word is sealed by this SHA-256"), round_.commitment, "commitment")
        )
    details = h("div", *parts, class_="stack")
    if not (is_owner and room.players):
        return fill(details, hidden=False)
    players = (_player(player, shows_letters, is_whole_screen) for player in room.players)
    word = _the_word(round_) if is_whole_screen and round_ else None
    guests = h("div", word, h("ul", *players, class_="players"), class_="stack")
    return fill(details, guests, hidden=False, data_class=is_whole_screen)
