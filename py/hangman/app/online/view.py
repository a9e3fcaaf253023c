"""The room's card: its code and link, who is in it, and the host's controls."""

from hangman.app.markup import Child, Node, button, fill, h
from hangman.app.online.tables import PASS_THE_SCREEN, next_steps, trouble
from hangman.app.view import wording
from hangman.app.view.proof import fact, verdict_line
from hangman.app.view.qr import qr_code
from hangman.engine.alphabet import capital
from hangman.engine.board import Board
from hangman.engine.secret import BLANK
from hangman.room.guest import GuestSide
from hangman.room.host import CLASS_SIZE, HostSide, Member
from hangman.room.setter import Round

_LONG_WORD = 20
ONLY_HERE = (
    "This link works only on this computer. For other devices, use “hangman serve --lan” or a "
    "published site."
)


def failure_note(text: str) -> Node:
    return fill(h("p", text, class_="error"), button(PASS_THE_SCREEN.label, PASS_THE_SCREEN.action))


def _checkbox(label: str, name: str, action: str, is_on: bool) -> Node:
    box = h("input", type="checkbox", name=name, data_change=action, checked=is_on)
    return h("label", box, label, class_="check")


def _progress(board: Board | None, shows_letters: bool) -> list[Node]:
    if board is None:
        return [h("small", "waiting for the next word")]
    letters = board.shape.count(BLANK)
    found = letters - len(board.blanks)
    state = {"won": "solved ✓", "lost": "out of lives"}.get(board.outcome, f"{found} of {letters}")
    lives = f" · {wording.lives(board.lives)}" if board.lives else ""
    bar = h("progress", max=letters, value=found, aria_label="Letters found")
    return [h("code", capital(board.pattern)) if shows_letters else bar, h("small", state + lives)]


def _player(side: HostSide, member: Member, shows_letters: bool, in_detail: bool) -> Node:
    board = side.round.boards.get(member.token) if side.round else None
    absence = " (left)" if member.has_left else "" if side.is_here(member) else " (away)"
    name = h("span", h("bdi", member.name), absence)
    return h(
        "li",
        h("div", name, *(_progress(board, shows_letters) if in_detail else ())),
        button(
            "×", "rooms:remove", member.token, class_="close", aria_label=f"Remove {member.name}"
        ),
        class_=board.outcome if board and in_detail else None,
    )


def _status(side: HostSide | GuestSide, is_whole_screen: bool) -> str:
    if isinstance(side, GuestSide):
        if not is_whole_screen:
            return ""
        waiting = "You’re in. Waiting for the next word…" if side.is_connected else "Reconnecting…"
        return trouble(side) or waiting
    if side.is_code_taken:
        return "This room seems to be open in another tab. This page takes over if that one closes."
    if not side.is_listed:
        return "The matchmaker is out of reach. Play goes on, but nobody can join until it is back."
    if is_whole_screen and side.round and side.round.is_over:
        return f"The round is over. The word was “{side.round.puzzle.opening.word}”."
    return "" if side.members else "Waiting for someone to join. Keep this page open."


def _the_word(round_: Round) -> Node:
    """For the projector: the blanks that the class is playing, and at the end the word."""
    puzzle = round_.puzzle
    shown = capital(puzzle.opening.word) if round_.is_over else puzzle.start.shape
    label = puzzle.opening.word if round_.is_over else wording.spoken_pattern(puzzle.start)
    word = h("div", shown, role="img", aria_label=label, data_long=len(shown) > _LONG_WORD)
    return h(
        "div", h("h3", puzzle.category) if puzzle.category else None, word, class_="class-word"
    )


def _doors(side: HostSide, shows_letters: bool, is_whole_screen: bool) -> Node:
    doors = [
        _checkbox(f"Open to a class of up to {CLASS_SIZE}", "class", "rooms:doors", side.is_class),
        _checkbox("Lock the room", "locked", "rooms:doors", side.is_locked),
    ]
    if is_whole_screen and side.members:
        # Off at first: on a projector, one pupil's letters would help all the rest.
        doors.append(_checkbox("Show their letters", "letters", "rooms:letters", shows_letters))
    return h("form", *doors, class_="doors")


def room_card(
    side: HostSide | GuestSide, link: str, shows_letters: bool, is_whole_screen: bool
) -> Node:
    heading = h("h2", "Room ", h("span", side.code, class_="room-code", data_testid="room-code"))
    parts: list[Child] = [heading]
    if is_whole_screen and isinstance(side, HostSide):
        shared = h(
            "div", h("code", link), button("Copy", "copy", link, class_="small"), class_="command"
        )
        is_local = link.split("/")[2].split(":")[0] in ("127.0.0.1", "localhost")
        note = h("p", ONLY_HERE, class_="quiet") if is_local else None
        words = h("div", heading, shared, note, class_="stack")
        parts = [h("div", words, qr_code(link), class_="invitation")]
    parts.append(h("p", _status(side, is_whole_screen), role="status"))
    parts += (
        verdict_line(doubt._replace(reason=f"An earlier round. {doubt.reason}"), "earlier-verdict")
        for doubt in side.doubts
    )
    if isinstance(side, HostSide):
        parts.append(_doors(side, shows_letters, is_whole_screen))
    offers = next_steps(side) if is_whole_screen else ()
    buttons = [button(offer.label, offer.action, class_="primary") for offer in offers]
    if side.round and not side.round.is_over:
        buttons.append(button("End the round", "rooms:end"))
    buttons.append(
        button("Close the room" if isinstance(side, HostSide) else "Leave", "rooms:leave")
    )
    parts.append(h("div", *buttons, class_="buttons"))
    if is_whole_screen and side.round and (commitment := side.round.puzzle.opening.commitment):
        parts.append(fact("The word is sealed by this SHA-256", commitment, "commitment"))
    desk = h("div", *parts, class_="stack")
    if not (isinstance(side, HostSide) and side.members):
        return fill(desk, hidden=False)
    players = (_player(side, m, shows_letters, is_whole_screen) for m in side.members.values())
    word = _the_word(side.round) if is_whole_screen and side.round else None
    guests = h("div", word, h("ul", *players, class_="players"), class_="stack")
    return fill(desk, guests, hidden=False, data_class=is_whole_screen)
