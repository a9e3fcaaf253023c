"""The end that joins by code, and dials again whenever the owner goes quiet."""

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.names import plain_name
from hangman.engine.spelling import MAX_SPELLING, Entry
from hangman.room.codes import guest_address, room_address
from hangman.room.events import Close, Dial, Event, Judged, Link, Register, Send
from hangman.room.lesson_news import ENDED, LessonNews, Pupil, PupilNews
from hangman.room.messages import (
    GUEST,
    OWNER,
    FromGuest,
    FromOwner,
    Goodbye,
    Turn,
    VersionError,
    decode,
    encode,
)
from hangman.room.play import Play
from hangman.room.saves import MOST_MISSED, SavedGuest
from hangman.room.side import Side, step
from hangman.room.snapshot import Player, RoomSnapshot
from hangman.room.timing import (
    JOIN_LIMIT,
    NEVER,
    OUTAGE_LIMIT,
    PATIENCE,
    SILENCE,
    Allowance,
    Clock,
    heartbeat_delay,
    presence,
    redial_delay,
)
from hangman.room.transport import BrokerNews
from hangman.runs.lesson import Lesson
from hangman.runs.spelling import outcome_of
from hangman.text import tr


class GuestSide(Side):
    """`seat` is what this browser saved on an earlier visit to the room."""

    def __init__(
        self,
        now: Clock,
        entropy: Entropy,
        code: str = "",
        name: str = "",
        seat: SavedGuest | None = None,
    ) -> None:
        super().__init__(now, code, Play(GUEST))
        self._token = entropy(16).hex()
        self._visit = entropy(8).hex()
        self._is_alone = False
        self._wish: Turn | None = None
        self._is_listed = False
        self._link: Link | None = None
        self._dialled: dict[Link, float] = {}
        self._open_links: set[Link] = set()
        self._allowance = Allowance(now())
        self._heard_at = self._ticked_at = now()
        self._tried_at = self._sent_at = NEVER
        self._sent: FromGuest | None = None
        self._trying_since: float | None = None
        self._has_met_broker = self._has_found_no_room = False
        self._turned_away_at: float | None = None
        self._caught_up: int | None = None
        self._missed: tuple[str, ...] = ()
        self._pupil: Pupil | None = None
        self._name = self._former = ""
        if seat and seat.is_for(name):
            self.resume(seat)
            self._has_opened, self._ending = False, None
        elif seat:
            self._former = seat.token
        self._name = plain_name(name) or self._name

    def _connect(self) -> None:
        self._tried_at = self._now()
        if self._trying_since is None:
            self._trying_since = self._tried_at
        if self._is_listed:
            self._events.append(Dial(room_address(self._code)))
        else:
            self._events.append(Register(guest_address(self._visit)))

    def on_dialled(self, link: Link) -> None:
        self._dialled[link] = self._tried_at

    @property
    def _can_swap(self) -> bool:
        return self._is_alone

    @property
    def _silence(self) -> float:
        return self._now() - self._heard_at

    @property
    def _is_connected(self) -> bool:
        return self._link is not None and self._silence < SILENCE

    def _players(self) -> tuple[Player, ...]:
        found = presence(self._silence, is_linked=self._link is not None and not self._ending)
        board = self._play.round.boards.get(OWNER) if self._play.round else None
        return (Player(OWNER, tr("The host"), found, board),)

    @step
    def ask_for_round(self, setter: str) -> None:
        if self._play.turn_is_over and self._can_swap:
            self._wish = Turn(self._play.turn.number + 1, setter)

    def move_on(self) -> list[Event]:
        """In a lesson, to the next word or to the summary, which outlasts the room."""
        pupil, guesser = self._pupil, self._play.guesser
        if pupil:
            self._pupil = pupil.moving_on(
                guesser.pinned.number if guesser and guesser.verdict else 0
            )
        return step(lambda _: None)(self)

    @step
    def spell(self, typed: str) -> None:
        if (pupil := self._pupil) and pupil.spelling:
            self._pupil = pupil._replace(spelling=pupil.spelling.trying(typed))

    def note_copy(self) -> list[Event]:
        """Copying a missed word also outlasts the room."""
        if (pupil := self._pupil) and pupil.spelling:
            self._pupil = pupil._replace(spelling=pupil.spelling._replace(is_copied=True))
        return step(lambda _: None)(self)

    @step
    def note_help(self) -> None:
        if self._pupil and self._play.guesser and self._play.is_guessing:
            self._pupil = self._pupil._replace(helped=self._play.guesser.pinned.number)

    def _send(self, message: FromGuest | Goodbye) -> None:
        self._events += (Send(link, encode(message)) for link in sorted(self._open_links))

    def _say_goodbye(self) -> None:
        if self._play.round:  # so that the owner can check their game
            self._play.end_round()
            self._send_changes()
        self._send(Goodbye("left"))

    @step
    def on_broker(self, news: BrokerNews) -> None:
        if news == "no-such-room":  # which is also what a room is while its owner's phone sleeps
            self._has_found_no_room = True
            return
        self._is_listed = news == "ready"
        self._has_met_broker |= self._is_listed
        if self._is_listed and not self._is_connected:
            self._connect()

    @step
    def on_open(self, link: Link) -> None:
        if link in self._dialled:
            self._open_links.add(link)
            self._sent = None
        else:
            self._events.append(Close(link))  # nobody has any business calling a guest

    @step
    def on_close(self, link: Link) -> None:
        self._forget(link)

    def _forget(self, link: Link) -> None:
        self._open_links.discard(link)
        self._dialled.pop(link, None)
        if link == self._link:
            self._link = None

    def _close_others(self, dialled_before: float) -> None:
        for link, dialled_at in list(self._dialled.items()):
            if link != self._link and dialled_at < dialled_before:
                self._forget(link)
                self._events.append(Close(link))

    @step
    def on_text(self, link: Link, text: str) -> None:
        if link not in self._open_links:
            return
        try:
            self._allowance.spend(self._now())
            message = decode(text)
            if message == Goodbye("busy") and not self._has_opened:
                self._wait_outside(link)
            elif isinstance(message, Goodbye):
                self._end("closed" if message.reason == "left" else message.reason)
            elif isinstance(message, FromOwner):
                self._receive(link, message)
            else:
                self._end("garbled")
        except VersionError:
            self._end("version")
        except InputError:
            self._end("garbled")

    def _settle_on(self, link: Link) -> None:
        self._link, self._heard_at, self._trying_since = link, self._now(), None
        self._close_others(self._dialled[link])  # not a later one: the owner keeps the newest

    def _wait_outside(self, link: Link) -> None:
        self._settle_on(link)
        if self._turned_away_at is None:
            self._turned_away_at = self._now()
        elif self._now() - self._turned_away_at > JOIN_LIMIT:
            self._end("busy")

    def _receive(self, link: Link, message: FromOwner) -> None:
        play, news = self._play, message.news
        self._open()
        self._settle_on(link)
        self._contact.renew(self._now())
        if message.room != play.room_id:
            self._events += play.enter(message.room, message.turn)
            self._wish = self._pupil = None
            # Nobody has missed a word that was over before they came.
            revealed = news.revealed.number if news and news.revealed else 0
            self._caught_up, self._missed = max(message.turn.number - 1, revealed), ()
        if message.turn.number > play.turn.number:
            play.turn = message.turn
        self._is_alone = message.can_swap
        was_guessing = play.is_guessing
        if lesson := message.lesson:
            self._hear_lesson(lesson)
        else:
            self._catch_up(message)
        self._events += play.hear(OWNER, news, message.move, *message.missed)
        if lesson and lesson.is_missed and was_guessing and news:
            self._note_time_up(news.number)
        if lesson and lesson.phase == ENDED:
            guesser, last = self._play.guesser, news.number if news else 0
            if not guesser or guesser.verdict or guesser.pinned.number > last:  # no reveal is due
                self._end("finished")

    def _hear_lesson(self, lesson: LessonNews) -> None:
        if told := lesson.dictation:  # so that impossible tries are refused here, and never drawn
            outcome_of(Lesson(told.words, lesson.choices), told.entry, told.tries)
        pupil = self._pupil or Pupil(lesson._replace(summary=None))
        self._pupil = pupil.hearing(lesson, is_idle=not self._play.is_guessing)
        before, after = (it.spelling and it.spelling.word for it in (pupil, self._pupil))
        is_known = before and after and before.place == after.place and before.result != "waiting"
        if after and after.result in ("won", "lost") and not is_known:
            is_got = after.result == "won" and len(after.tries) == 1
            self._events.append(Judged(after.entry, after.words.alphabet, is_got))

    def _note_time_up(self, place: int) -> None:
        guesser = self._play.guesser
        if (
            guesser
            and guesser.pinned.number == place
            and not guesser.board.is_over
            and (opening := guesser.opening)
        ):
            entry = Entry(opening.word, guesser.pinned.description, opening.spelling)
            self._events.append(Judged(entry, opening.alphabet, is_got=False))

    def _pupil_news(self) -> PupilNews | None:
        if (pupil := self._pupil) is None:
            return None
        place = self._play.guesser.pinned.number if self._play.guesser else 0
        return pupil.news(place, is_guessing=self._play.is_guessing)

    def _catch_up(self, message: FromOwner) -> None:
        """Note the words of rounds that ended without us. They come in order, a few at a time."""
        if (news := message.news) is None:
            return
        guesser = self._play.guesser
        for revealed in message.missed or filter(None, [news.revealed]):
            if revealed.number <= (self._caught_up or 0):
                continue
            self._caught_up = revealed.number
            is_ours = guesser and guesser.pinned.number == revealed.number
            if not (
                guesser and is_ours and (guesser.board.is_over or news.number == revealed.number)
            ):
                word = (revealed.spelling or revealed.word)[:MAX_SPELLING]
                self._missed = (*self._missed, word)[-MOST_MISSED:]

    @property
    def _obstacle(self) -> str:
        if self._turned_away_at is not None and self._silence <= PATIENCE:
            return "busy"
        return "blocked" if self._silence > PATIENCE and not self._has_found_no_room else "unknown"

    @step
    def tick(self) -> None:
        now = self._now()
        if now - self._ticked_at > SILENCE:
            # This device was asleep, so the silence says nothing about the owner.
            self._heard_at, self._trying_since = max(self._heard_at, now - SILENCE), None
            self._contact.since = self._contact.until = self._heard_at
        self._ticked_at = now
        # A quiet link is kept, since without a broker it is the only way back.
        self._close_others(now - PATIENCE)
        if not (self._has_opened or self._has_met_broker) and self._silence > PATIENCE:
            self._end("broker")
        elif self._silence > (OUTAGE_LIMIT if self._has_opened else JOIN_LIMIT):
            self._end("gone" if self._has_opened else self._obstacle)
        elif not self._is_connected:
            trying_for = 0 if self._trying_since is None else self._tried_at - self._trying_since
            if now - self._tried_at >= redial_delay(trying_for, int(self._visit[:2], 16) / 255):
                self._connect()

    def _send_changes(self) -> None:
        if self._play.round:
            self._play.round.add_guesser(OWNER)
            self._play.round.end_if_finished([OWNER])
        news, move = self._play.said_to(OWNER)
        message = FromGuest(
            self._token, self._visit, self._name, self._wish, news, move, self._caught_up
        )._replace(pupil=self._pupil_news(), former=self._former)
        if message != self._sent or self._now() - self._sent_at >= heartbeat_delay(self._silence):
            self._sent, self._sent_at = message, self._now()
            self._send(message)

    def snapshot(self) -> RoomSnapshot:
        is_slow = self._has_found_no_room or (self._has_met_broker and self._silence > SILENCE)
        is_held_up = (is_slow or self._turned_away_at is not None) and not self._has_opened
        held_up = self._obstacle if is_held_up else None
        room = super().snapshot()
        return room._replace(missed=self._missed, held_up=held_up, pupil=self._pupil)

    def saved(self) -> SavedGuest:
        side, pupil = self._saved_side(), self._pupil and self._pupil.unnamed
        return SavedGuest(
            side, self._token, self._name, self._caught_up, self._missed, pupil, self._is_alone
        )

    def resume(self, saved: SavedGuest) -> None:
        """Before any link opens."""
        self._resume_side(saved.side)
        self._token, self._name, self._is_alone = saved.token, saved.name, saved.is_alone
        self._caught_up, self._missed, self._pupil = saved.caught_up, saved.missed, saved.pupil
