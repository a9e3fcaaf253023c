"""What to tell a player about a room, and what to offer them next."""

from hangman.engine.alphabet import capital
from hangman.model.offer import Offer
from hangman.proof.audit import Verdict
from hangman.room.lesson_news import Pupil
from hangman.room.messages import GUEST, OWNER
from hangman.room.places import Places
from hangman.room.seats import CLASS_SIZE
from hangman.room.snapshot import RoomSnapshot
from hangman.room.timing import OUTAGE_LIMIT
from hangman.text import Readable, Text, joined, tr, tr_count

PASS_THE_SCREEN = Offer(tr("Pass the screen"), "online:give-up")
_JOIN = Offer(tr("Join a room"), "invite")
_ENDINGS = {
    "unknown": tr(
        "There is no room {code}. Check the code, and that the host’s page is still open.", code=...
    ),
    "full": tr("Room {code} is full. It takes up to {size} players.", code=..., size=CLASS_SIZE),
    "busy": tr("Room {code} is full. Its host can open it to more players.", code=...),
    "locked": tr("The host has locked room {code}.", code=...),
    "version": tr(
        "You and the host have different versions of the game. You should both reload the page."
    ),
    "broker": tr(
        "The matchmaker can’t be reached. Check your connection; a firewall may block it."
    ),
    "blocked": tr("The path to the host is blocked, perhaps by a firewall or a strict network."),
    "removed": tr("The host has removed you from the room."),
    "replaced": tr("You have joined this room again in another tab."),
    "misbehaved": tr("The host couldn’t understand this page, and dropped it."),
    "garbled": tr("The host sent something that makes no sense, so this page left the room."),
    "closed": tr("The host has closed the room."),
    "left": tr("You have left this room in another tab."),
    "nameless": tr("This room is a lesson. Type your name, so that your teacher knows it is you."),
    "finished": tr("This lesson is over."),
    "gone": tr("The connection didn’t come back. You can join again with the same code."),
}
_MISSED = {
    "verified": tr("The round before was verified."),
    "contradicted": tr("The round before was contradicted."),
    "unverified": tr("The round before was unverified."),
}


def missed_round(verdict: Verdict) -> Readable:
    return joined(" ", [_MISSED[verdict.status], verdict.reason])


def turned_away(name: str) -> Text:
    if name:
        return tr("{name} tried to join, but this room takes one guest.", name=name)
    return tr("Someone tried to join, but this room takes one guest.")


def seconds_left(seconds: int) -> Text:
    return tr("{seconds} s", seconds=seconds)


def way_back(code: str, *, is_owner: bool) -> tuple[Text, Offer]:
    """To a room whose tab was closed."""
    if is_owner:
        text = tr("You were hosting room {code}. You can carry on where you were.", code=code)
        return text, Offer(tr("Reopen room {code}", code=code), "online:reopen", code)
    text = tr("You were playing in room {code}. You can carry on where you were.", code=code)
    return text, Offer(tr("Return to room {code}", code=code), "online:return", code)


def ending(reason: str, code: str) -> Text:
    return _ENDINGS[reason].given(code=code)


def waiting_for(room: RoomSnapshot) -> Readable:
    """For a guest who is not in yet."""
    if room.held_up == "busy":
        return joined(" ", [ending("busy", room.code), tr("Wait here, and you will then get in.")])
    lines = [
        tr("Waiting for room {code}…", code=room.code),
        tr("Check the code. If it is right, you will get in when the host’s page is back."),
    ]
    if room.held_up == "blocked":
        lines.append(tr("It may also be that the path to the host is blocked by a firewall."))
    return joined(" ", lines)


def reconnecting(room: RoomSnapshot) -> Readable:
    """Nothing, unless the link is down. A phone has two lines for it."""
    if room.line == "up":
        return ""
    lines: list[Readable] = [tr("Reconnecting…")]
    is_own_pace = room.pupil and not room.pupil.lesson.is_together
    is_waited_for = room.can_swap or is_own_pace  # a class goes on without whoever is away
    if room.guessing and (queued := room.guessing.queued):
        alphabet = room.guessing.board.alphabet
        names = [f"“{it.text}”" if it.is_call else capital(it.text, alphabet) for it in queued]
        guesses = ", ".join(names)
        lines.append(
            tr("Your guesses are kept: {guesses}.", guesses=guesses)
            if is_waited_for
            else tr("These count only if you are back in time: {guesses}.", guesses=guesses)
        )
    elif room.role == OWNER and room.turn.setter == OWNER:
        lines.append(tr("{name} is away.", name=room.players[0].name))
    elif room.has_lost_the_owner:
        lines.append(
            tr_count(
                "This page keeps trying for {count} minute.",
                "This page keeps trying for {count} minutes.",
                OUTAGE_LIMIT // 60,
            )
        )
    elif is_waited_for:
        lines.append(tr("Your game is kept."))
    if room.is_kept_waiting and room.players[0].presence == "here":
        lines.append(tr("No answer has come for a while. If one does, the game goes on."))
    return joined(" ", lines)


def trouble(room: RoomSnapshot) -> Readable:
    """Why the game can't go on as it is. An outage is no such reason, until its limit."""
    if room.ending == "replaced" and room.role == OWNER:
        return tr("This room is now open in another tab.")
    if room.ending:
        return ending(room.ending, room.code)
    if room.role == OWNER and room.turn.setter == GUEST and not room.turn_is_over:
        gone = [it.name for it in room.players if it.presence == "left" or room.line == "lost"]
        if gone:
            return tr("{name} has gone. If they come back, the game goes on.", name=gone[0])
    if room.is_kept_waiting and room.guessing and room.guessing.board.is_over:
        return tr("The word hasn’t been shown yet. If it is, this page will check it.")
    return ""


def way_on(places: Places, place: int) -> Text:
    if place == places.last:
        return tr("Finish")
    return tr("Now spell them") if place == places.hangman else tr("Next word")


def _pupils_steps(room: RoomSnapshot, pupil: Pupil) -> tuple[Offer, ...]:
    if pupil.lesson.summary:
        return (Offer(tr("See how you did"), "online:move-on"),)
    if room.ending:
        return (_JOIN,)
    is_due = not pupil.lesson.is_together and room.guessing and room.guessing.verdict
    if not (is_due and room.guessing):
        return ()
    return (Offer(way_on(pupil.lesson.places, room.guessing.number), "online:move-on"),)


def next_steps(room: RoomSnapshot) -> tuple[Offer, ...]:
    if room.pupil:
        return _pupils_steps(room, room.pupil)
    if trouble(room):
        return (PASS_THE_SCREEN, _JOIN) if room.ending else (PASS_THE_SCREEN,)
    if room.must_set_word:
        return (Offer(tr("Choose the next word"), "online:choose"),)
    if not room.turn_is_over:
        return ()
    rematch, swap = Offer(tr("Rematch"), "online:rematch"), Offer(tr("Swap roles"), "online:swap")
    if room.can_swap:
        return rematch, swap
    return (rematch._replace(label=tr("Next word")),) if room.role == OWNER else ()
