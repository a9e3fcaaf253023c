"""What a side of a room puts on the stage."""

from hangman.app.markup import count
from hangman.app.table import Offer, Reveal, Table
from hangman.proof.audit import NEVER_REVEALED, check_opening
from hangman.room.guesser import Guesser
from hangman.room.guest import GuestSide
from hangman.room.host import HostSide
from hangman.room.messages import HOST
from hangman.room.setter import Round
from hangman.room.side import PATIENCE, Side

FAILURES = {
    "unknown": "There is no room {code}. Check the code, and that the host’s page is still open.",
    "full": "Room {code} is full. Its host can open it to more players.",
    "locked": "The host has locked room {code}.",
    "version": "You and the host have different versions of the game. Both should reopen it.",
    "broker": "The matchmaker can’t be reached. Check your connection; a firewall may block it.",
    "blocked": "The path to the host is blocked, perhaps by a firewall or a strict network.",
    "removed": "The host has removed you from the room.",
    "replaced": "You have joined this room again in another tab.",
    "misbehaved": "The host couldn’t understand this page, and dropped it.",
    "garbled": "The host sent something that makes no sense, so this page left the room.",
    "closed": "The host has closed the room.",
    "left": "The host has closed the room.",
    "gone": "The host has gone.",
}
PASS_THE_SCREEN = Offer("Pass the screen", "rooms:give-up")


def trouble(side: Side) -> str:
    """Why the other end is out of reach, once that has lasted too long to call a hiccup."""
    if side.failure:
        return FAILURES[side.failure].format(code=side.code)
    if isinstance(side, GuestSide) and side.silence > PATIENCE:
        return "The host has gone quiet. If they come back, the game goes on."
    if isinstance(side, HostSide) and side.turn.setter != HOST:
        partner = next(iter(side.members.values()))
        if partner.has_left or side.edge.now() - partner.heard_at > PATIENCE:
            return f"{partner.name} has gone. If they come back, the game goes on."
    if side.is_kept_waiting:
        return "No answer has come for a while. If one does, the game goes on."
    return ""


def next_steps(side: HostSide | GuestSide) -> tuple[Offer, ...]:
    if trouble(side):
        return (PASS_THE_SCREEN,)
    if side.must_set_word:
        return (Offer("Choose the next word", "rooms:choose"),)
    if not side.turn_is_over:
        return ()
    rematch, swap = Offer("Rematch", "rooms:rematch"), Offer("Swap roles", "rooms:swap")
    if side.can_swap:
        return rematch, swap
    return (rematch,) if isinstance(side, HostSide) else ()


def _waiting(side: HostSide | GuestSide, guesser: Guesser) -> str:
    if problem := trouble(side):
        return problem
    if isinstance(side, GuestSide) and not side.is_connected:
        return "Reconnecting… Your guesses are kept."
    if guesser.verdict and not next_steps(side):
        return "Waiting for the next word…"
    if guesser.is_owed_the_word:
        if not guesser.still_playing:
            return "Waiting for the host to reveal the word…"
        others = count(guesser.still_playing, "player")
        return f"The word is revealed when everyone has finished: {others} to go."
    return ""


def _guessers_table(side: HostSide | GuestSide, guesser: Guesser, clue_shown: bool) -> Table:
    pinned = guesser.pinned
    verdict = guesser.verdict or (NEVER_REVEALED if trouble(side) else None)
    word = guesser.opening.word if guesser.opening else ""
    return Table(
        f"{side.room}-{pinned.number}",
        guesser.board,
        f"Room {side.code}",
        pinned.category,
        pinned.commitment,
        reveal=verdict and Reveal(word, verdict, guesser.opening),
        clue=(pinned.clue if clue_shown or guesser.verdict else "") if pinned.clue else None,
        waiting=_waiting(side, guesser),
        is_on_hold=bool(verdict and not guesser.verdict and not side.failure),
        offers=next_steps(side),
    )


def _setters_table(side: HostSide | GuestSide, round_: Round) -> Table | None:
    """With one guesser, the setter watches their board. A class has a screen of its own."""
    if isinstance(side, GuestSide):
        token, name = HOST, "The host"
        remark = "" if side.is_connected else "The host is away."
    elif side.can_swap:
        [member] = side.members.values()
        token, name = member.token, member.name
        remark = "" if side.is_here(member) else f"{name} is away."
        if member.has_left:
            remark = f"{name} has left. Remove them to let someone else in."
    else:
        return None
    if token not in round_.boards:
        return None
    if side.turn.setter != side.role and not remark:
        remark = f"{name} is choosing a word…"
    board, puzzle = round_.boards[token], round_.puzzle
    commitment = puzzle.opening.commitment
    verdict = check_opening(board, commitment, puzzle.opening) if round_.is_over else None
    return Table(
        f"{side.room}-{round_.number}",
        board,
        f"Room {side.code}",
        puzzle.category,
        commitment,
        reveal=verdict and Reveal(puzzle.opening.word, verdict, puzzle.opening),
        waiting=trouble(side) or remark,
        watching=name,
        offers=next_steps(side),
    )


def table_for(side: HostSide | GuestSide, clue_shown: bool) -> Table | None:
    current = side.current
    if isinstance(current, Guesser):
        return _guessers_table(side, current, clue_shown)
    return _setters_table(side, current) if current else None
