"""What to tell a player about a room, and what to offer them next."""

from hangman.model.snapshot import Offer
from hangman.proof.audit import Verdict
from hangman.room.messages import GUEST, OWNER
from hangman.room.snapshot import RoomSnapshot
from hangman.text import Readable, Text, joined, tr

PASS_THE_SCREEN = Offer(tr("Pass the screen"), "online:give-up")
_ENDINGS = {
    "unknown": tr(
        "There is no room {code}. Check the code, and that the host’s page is still open.", code=...
    ),
    "full": tr("Room {code} is full. Its host can open it to more players.", code=...),
    "locked": tr("The host has locked room {code}.", code=...),
    "version": tr("You and the host have different versions of the game. Both should reopen it."),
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
    "gone": tr("The host has gone."),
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


def is_reconnecting(room: RoomSnapshot) -> bool:
    return room.role == GUEST and room.players[0].presence != "here"


def trouble(room: RoomSnapshot) -> Readable:
    """Why the other end is out of reach, once that has lasted too long to call a hiccup."""
    if room.ending:
        return _ENDINGS[room.ending].given(code=room.code)
    gone = [player.name for player in room.players if player.presence in ("gone", "left")]
    if gone and room.role == GUEST:
        return tr("The host has gone quiet. If they come back, the game goes on.")
    if gone and room.turn.setter == GUEST:
        return tr("{name} has gone. If they come back, the game goes on.", name=gone[0])
    if room.is_kept_waiting:
        return tr("No answer has come for a while. If one does, the game goes on.")
    return ""


def next_steps(room: RoomSnapshot) -> tuple[Offer, ...]:
    if trouble(room):
        return (PASS_THE_SCREEN,)
    if room.must_set_word:
        return (Offer(tr("Choose the next word"), "online:choose"),)
    if not room.turn_is_over:
        return ()
    rematch, swap = Offer(tr("Rematch"), "online:rematch"), Offer(tr("Swap roles"), "online:swap")
    if room.can_swap:
        return rematch, swap
    return (rematch._replace(label=tr("Next word")),) if room.role == OWNER else ()
