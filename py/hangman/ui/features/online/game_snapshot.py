"""From a room's snapshot to that of the game which it puts on the stage."""

from dataclasses import replace

from hangman.model.snapshot import Reveal, Snapshot
from hangman.proof.audit import NEVER_REVEALED, check_opening
from hangman.room.lesson_news import Pupil
from hangman.room.messages import GUEST
from hangman.room.play import round_id
from hangman.room.snapshot import Player, PublicRound, RoomSnapshot
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.features.online.wording import next_steps, reconnecting, seconds_left, trouble


def _waiting(room: RoomSnapshot, round_: PublicRound) -> Readable:
    if room.players[0].presence == "left":
        return _remark(room, room.players[0])
    if round_.verdict:
        return "" if next_steps(room) else tr("Waiting for the next word…")
    if not round_.board.is_over:
        return ""
    if room.pupil and not round_.still_playing:
        return tr("Checking the word…")
    if not round_.still_playing:
        return tr("Waiting for the host to reveal the word…")
    return tr_count(
        "The word is revealed when everyone has finished: {count} player to go.",
        "The word is revealed when everyone has finished: {count} players to go.",
        round_.still_playing,
    )


def _guessing(room: RoomSnapshot, round_: PublicRound, helped_in: str) -> Snapshot:
    verdict, opening = round_.verdict or (NEVER_REVEALED if trouble(room) else None), round_.opening
    game_id = round_id(room.room_id, round_.number)
    is_described = game_id == helped_in or verdict or round_.board.is_over
    description = round_.description if is_described else ""
    return Snapshot(
        game_id,
        round_.board,
        tr("Room {code}", code=room.code),
        round_.category,
        round_.commitment,
        reveal=Reveal.of(opening, verdict) if verdict else None,
        description=description if round_.description else None,
        waiting=trouble(room) or reconnecting(room) or _waiting(room, round_),
        is_helped=game_id == helped_in,
        is_on_hold=bool(verdict and not round_.verdict and not room.ending),
        queued=() if verdict else round_.queued,
        offers=next_steps(room),
    )


def _learning(room: RoomSnapshot, round_: PublicRound, pupil: Pupil, helped_in: str) -> Snapshot:
    lesson, choices = pupil.lesson, pupil.lesson.choices
    is_shown = choices.description == "shown"
    game = _guessing(room, round_, round_id(room.room_id, round_.number) if is_shown else helped_in)
    place = tr("{place} of {size}", place=round_.number, size=lesson.size)
    is_timed = room.line == "up" and not game.is_finished and lesson.seconds_left is not None
    timer = seconds_left(lesson.seconds_left or 0) if is_timed else None
    return replace(
        game,
        title=joined(" · ", [lesson.name, place]),
        category=joined(" · ", [timer, game.category]),
        waiting="" if lesson.summary else game.waiting,
        is_helped=pupil.helped == round_.number,
        lesson=choices,
    )


def _remark(room: RoomSnapshot, player: Player) -> Readable:
    is_guest, name = room.role == GUEST, player.name
    if player.presence == "left":
        return tr("{name} has left. They can come back, or someone else can join.", name=name)
    if room.turn.setter == room.role:
        return ""
    if is_guest:
        return tr("The host is choosing a word…")
    return tr("{name} is choosing a word…", name=name)


def _watching(room: RoomSnapshot, round_: PublicRound) -> Snapshot | None:
    """With one guesser, the setter watches their board."""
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
        waiting=trouble(room) or reconnecting(room) or _remark(room, player),
        watching=player.name,
        offers=next_steps(room),
    )


def game_snapshot(room: RoomSnapshot, helped_in: str) -> Snapshot | None:
    """The owner of an empty room, or of a class, has the room's own screen instead."""
    if (round_ := room.latest) is None or not (room.role == GUEST or room.can_swap):
        return None
    if pupil := room.pupil:
        is_past_hangman = pupil.shows_summary or pupil.spelling
        return None if is_past_hangman else _learning(room, round_, pupil, helped_in)
    return (
        _guessing(room, round_, helped_in) if round_ is room.guessing else _watching(room, round_)
    )
