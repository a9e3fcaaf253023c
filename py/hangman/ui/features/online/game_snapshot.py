"""From a room's snapshot to that of the game which it puts on the stage."""

from hangman.model.snapshot import Reveal, Snapshot
from hangman.proof.audit import NEVER_REVEALED, check_opening
from hangman.room.messages import GUEST
from hangman.room.side import round_id
from hangman.room.snapshot import Player, PublicRound, RoomSnapshot
from hangman.text import Readable, tr, tr_count
from hangman.ui.features.online.wording import is_reconnecting, next_steps, trouble


def _waiting(room: RoomSnapshot, round_: PublicRound) -> Readable:
    if is_reconnecting(room):
        return tr("Reconnecting… Your guesses are kept.")
    if round_.verdict:
        return "" if next_steps(room) else tr("Waiting for the next word…")
    if not round_.board.is_over:
        return ""
    if not round_.still_playing:
        return tr("Waiting for the host to reveal the word…")
    return tr_count(
        "The word is revealed when everyone has finished: {count} player to go.",
        "The word is revealed when everyone has finished: {count} players to go.",
        round_.still_playing,
    )


def _guessing(room: RoomSnapshot, round_: PublicRound, description_shown: bool) -> Snapshot:
    verdict, opening = round_.verdict or (NEVER_REVEALED if trouble(room) else None), round_.opening
    description = round_.description if description_shown or round_.verdict else ""
    return Snapshot(
        round_id(room.room_id, round_.number),
        round_.board,
        tr("Room {code}", code=room.code),
        round_.category,
        round_.commitment,
        reveal=verdict and Reveal.of(opening, verdict),
        description=description if round_.description else None,
        waiting=trouble(room) or _waiting(room, round_),
        is_on_hold=bool(verdict and not round_.verdict and not room.ending),
        offers=next_steps(room),
    )


def _remark(room: RoomSnapshot, player: Player) -> Readable:
    is_guest, name = room.role == GUEST, player.name
    if player.presence == "left":
        return tr("{name} has left. Remove them to let someone else in.", name=name)
    if player.presence != "here":
        return tr("The host is away.") if is_guest else tr("{name} is away.", name=name)
    if room.turn.setter == room.role:
        return ""
    if is_guest:
        return tr("The host is choosing a word…")
    return tr("{name} is choosing a word…", name=name)


def _watching(room: RoomSnapshot, round_: PublicRound) -> Snapshot | None:
    """With one guesser, the setter watches their board. A class has a screen of its own."""
    if not (room.role == GUEST or room.can_swap):
        return None
    [player], opening = room.players, round_.opening
    if (board := player.board) is None:
        return None
    verdict = check_opening(board, round_.commitment, opening) if opening else None
    return Snapshot(
        round_id(room.room_id, round_.number),
        board,
        tr("Room {code}", code=room.code),
        round_.category,
        round_.commitment,
        reveal=Reveal.of(opening, verdict) if opening and verdict else None,
        waiting=trouble(room) or _remark(room, player),
        watching=player.name,
        offers=next_steps(room),
    )


def game_snapshot(room: RoomSnapshot, description_shown: bool) -> Snapshot | None:
    """The latest round in which this side had a part."""
    setting, guessing = room.setting, room.guessing
    if guessing and not (setting and setting.number >= guessing.number):
        return _guessing(room, guessing, description_shown)
    return _watching(room, setting) if setting else None
