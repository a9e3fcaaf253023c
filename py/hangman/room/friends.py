"""The policy of a friend's room: one word at a time, and two players may swap roles."""

from hangman.room.events import Event
from hangman.room.messages import GUEST, MOST_MISSED_AT_ONCE, OWNER, FromGuest, FromOwner
from hangman.room.play import Play
from hangman.room.seats import Seat, Seats
from hangman.room.setter import Round
from hangman.room.snapshot import Player
from hangman.room.timing import Clock, Contact
from hangman.text import tr

LONE_PUPILS_WAIT = 20


class Friends:
    def __init__(self, now: Clock, seats: Seats, play: Play) -> None:
        self._now, self._seats, self._play = now, seats, play
        self._last_in_play = now()

    def refusal(self, message: FromGuest) -> str | None:
        return None

    def hear(self, seat: Seat, message: FromGuest) -> list[Event]:
        play, can_swap, wish = self._play, self._seats.can_swap, message.wish
        if play.round and not play.round.add_guesser(seat.token).is_over:
            self._last_in_play = self._now()
        events = play.hear(seat.token, message.news if can_swap else None, message.move)
        if wish and wish.number == play.turn.number + 1 and can_swap and play.turn_is_over:
            play.turn = wish
        return events

    def drop(self, token: str) -> None:
        play = self._play
        if play.round and not play.round.is_over:
            play.round.boards.pop(token, None)
        if play.turn.setter == GUEST:
            play.pass_turn(OWNER)
            if play.is_guessing:
                play.put_round_away()  # or its word would pass for the one that was abandoned
                play.guesser = None

    def settle(self, contact: Contact) -> None:
        play = self._play
        staying = [seat.token for seat in self._seats.taken.values() if not seat.has_left]
        if play.turn.setter == GUEST and not (staying or play.is_guessing):
            play.pass_turn(OWNER)
        if round_ := play.round:
            for token in staying:
                round_.add_guesser(token)
            round_.end_if_finished([] if self._waits(round_) else self._seats.awaited(contact))

    def _waits(self, round_: Round) -> bool:
        """The first pupil in may finish while the others are still typing the code."""
        if not self._seats.is_class or self._seats.is_locked or len(round_.boards) != 1:
            return False
        [board] = round_.boards.values()
        return board.is_over and self._now() - self._last_in_play < LONE_PUPILS_WAIT

    def end(self) -> None:
        self._play.end_round()

    def message_for(self, seat: Seat, room_id: str) -> FromOwner:
        play, seen = self._play, seat.heard.caught_up if seat.heard else None
        missed = [] if seen is None else [past for past in play.past if past.number > seen]
        (news, move), first = play.said_to(seat.token), tuple(missed[:MOST_MISSED_AT_ONCE])
        return FromOwner(room_id, play.turn, self._seats.can_swap, news, move, first)

    def player(self, seat: Seat) -> Player:
        player = seat.player(self._now(), tr("Player {number}", number=seat.number))
        round_ = self._play.round
        return player._replace(board=round_.boards.get(seat.token) if round_ else None)
