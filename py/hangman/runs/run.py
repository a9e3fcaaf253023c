"""Playing through some words: a list, its practice, a Kids round, or a lesson of any kind."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, cast

from hangman.engine.board import Board
from hangman.engine.chance import Entropy, choose
from hangman.engine.codec import SPARSE, within
from hangman.engine.spelling import Entry
from hangman.runs.lesson import Lesson
from hangman.runs.logs import UNTOUCHED, log_of, log_of_tries, marks_of, tries_of
from hangman.runs.spelling import as_typed, outcome_of
from hangman.runs.teams import MOST_TEAMS, points
from hangman.runs.word_list import WordList

# A word that is `passed` has had its turn, and is neither won nor lost.
Result = Literal["waiting", "won", "lost", "passed"]


class Played(NamedTuple):
    """`points` are those of the teams that were playing then."""

    result: Result = "waiting"
    log: Annotated[str, SPARSE] = UNTOUCHED
    game_id: Annotated[str, SPARSE] = ""
    points: Annotated[tuple[int, ...], SPARSE] = ()


class Summary(NamedTuple):
    """How a run went. `missed` has the run's alphabet and rules, ready to be practised."""

    won: int
    played: int
    missed: WordList


@dataclass(frozen=True)
class Run:
    """Words go by their keys, in the order in which they were dealt.

    A run through a list or a pack is stored without its words, and is laid `over` them as they are
    now. `missed_keys` outlasts a pass: a word leaves it only by being won. While there is a
    `practice`, its words are dealt instead, and `played` keeps the place.
    """

    lesson: Lesson = field(default_factory=Lesson)
    played: dict[str, Played] = field(default_factory=dict)
    missed_keys: tuple[str, ...] = ()
    practice: dict[str, Played] | None = None
    id: Annotated[str, SPARSE] = ""
    # The pupil, and which of their attempts this is.
    name: Annotated[str, SPARSE] = ""
    number: Annotated[int, SPARSE] = 1
    teams: Annotated[int, within(0, MOST_TEAMS), SPARSE] = 0
    # Whether the pupil has taken the result's link or file.
    is_taken: Annotated[bool, SPARSE] = False
    # How hangman went, once Spell it has begun on the same words.
    hangman: Annotated[dict[str, Played] | None, SPARSE] = None

    @classmethod
    def of_logs(cls, lesson: Lesson, logs: tuple[str, ...]) -> "Run":
        """The reverse of `logs`. An InputError if they don't replay."""
        marked = zip(lesson.words.entries, logs, marks_of(lesson, logs), strict=True)
        played, hangman = {}, {}
        for entry, log, mark in marked:
            if mark.hangman:
                hangman[entry.key] = Played(cast(Result, mark.hangman), log.partition("\n")[0])
                log = log_of_tries(tries_of(log))
            if log:
                played[entry.key] = Played(cast(Result, mark.result), log)
        if not played:
            played, hangman = hangman, {}
        missed = tuple(key for key in played if played[key].result == "lost")
        return cls(lesson, played, missed, hangman=hangman or None)

    def over(self, words: WordList) -> "Run":
        return replace(self, lesson=replace(self.lesson, words=words))

    # Reading it.

    @property
    def _turns(self) -> dict[str, Played]:
        return self.played if self.practice is None else self.practice

    def of(self, key: str) -> Played:
        return self._turns.get(key, Played())

    def key_of(self, game_id: str) -> str | None:
        """The word that this game was dealt for."""
        return next((key for key, it in self._turns.items() if it.game_id == game_id), None)

    @property
    def entries(self) -> list[Entry]:
        """All its words, or those being practised."""
        entries, practice = self.lesson.words.entries, self.practice
        return [it for it in entries if practice is None or it.key in practice]

    @property
    def remaining(self) -> list[Entry]:
        done = {key for key, it in self._turns.items() if it.result != "waiting"}
        return [entry for entry in self.entries if entry.key not in done]

    @property
    def is_spelling(self) -> bool:
        return self.lesson.choices.activity == "spell" or self.hangman is not None

    @property
    def is_over(self) -> bool:
        return not self.onward().remaining

    def onward(self) -> "Run":
        """From hangman to Spell it, if the time for that has come."""
        is_due = self.lesson.choices.activity == "both" and not self.remaining
        return self.spelling() if is_due else self

    def spelling(self) -> "Run":
        """In Spell it, however far hangman has got."""
        return self if self.is_spelling else replace(self, played={}, hangman=self.played)

    @property
    def place(self) -> tuple[int, int]:
        """Which word is next, from 1, and of how many."""
        size = len(self.entries)
        return size - len(self.remaining) + 1, size

    def next_entry(self, entropy: Entropy) -> Entry:
        """A word that was dealt and not finished comes first. Some word must remain."""
        remaining = self.remaining
        if begun := [
            key for key, it in self._turns.items() if it.result == "waiting" and it.game_id
        ]:
            for entry in remaining:
                if entry.key == begun[0]:
                    return entry
        return remaining[0] if self.lesson.choices.order == "listed" else choose(remaining, entropy)

    @property
    def missed(self) -> list[Entry]:
        keys = set(self.missed_keys)
        return [entry for entry in self.entries if entry.key in keys] if keys else []

    @property
    def summary(self) -> Summary:
        """A word that hasn't been spelt counts as it went in hangman."""
        first = (self.hangman or {}) if self.practice is None else {}
        turns = ((self.of(it.key), first.get(it.key, Played())) for it in self.entries)
        results = [(now if now.result in ("won", "lost") else then).result for now, then in turns]
        words = replace(self.lesson.words, rules=self.lesson.rules, entries=tuple(self.missed))
        return Summary(results.count("won"), results.count("won") + results.count("lost"), words)

    @cached_property
    def logs(self) -> tuple[str, ...]:
        """Its row of a grid: in the list's order, and empty for a word that wasn't played."""

        def log(key: str) -> str:
            turns = (self.hangman or {}).get(key, Played()), self.of(key)
            return "".join(it.log for it in turns if it.result in ("won", "lost"))

        return tuple(log(entry.key) for entry in self.lesson.words.entries)

    def turn_of(self, key: str) -> int:
        """How many words were dealt before this one. Each is opened by the next team."""
        return [*self._turns, key].index(key)

    @property
    def scores(self) -> tuple[int, ...]:
        words = self.played.values()
        return tuple(sum(sum(it.points[n : n + 1]) for it in words) for n in range(self.teams))

    # Moving it on.

    def with_turn(self, key: str, turn: Played) -> "Run":
        missed = self.missed_keys
        if turn.result in ("won", "lost") or self.of(key).result == "lost":
            missed = (*(it for it in missed if it != key), *[key] * (turn.result == "lost"))
        if self.practice is not None and key in self.practice:
            return replace(self, practice=self.practice | {key: turn}, missed_keys=missed)
        return replace(self, played=self.played | {key: turn}, missed_keys=missed)

    def dealing(self, key: str, game_id: str) -> "Run":
        return self.with_turn(key, self.of(key)._replace(game_id=game_id))

    def noting(self, key: str, board: Board, result: Result, *, is_helped: bool = False) -> "Run":
        won = points(board, self.turn_of(key), self.teams) if self.teams else []
        log = log_of(board, is_helped=is_helped)
        return self.with_turn(key, Played(result, log, self.of(key).game_id, tuple(won)))

    def trying(self, entry: Entry, typed: str) -> "Run":
        """One more try in Spell it. A word that is over takes none."""
        if (turn := self.of(entry.key)).result != "waiting":
            return self
        tries = (*tries_of(turn.log), as_typed(typed))
        result = cast(Result, outcome_of(self.lesson, entry, tries))
        return self.with_turn(entry.key, turn._replace(result=result, log=log_of_tries(tries)))

    def practising(self) -> "Run":
        return replace(self, practice=dict.fromkeys(self.missed_keys, Played()))

    def without_practice(self) -> "Run":
        return replace(self, practice=None)

    def again(self) -> "Run":
        return replace(self, played={}, practice=None, hangman=None)

    def merged(self, other: "Run") -> "Run | None":
        """With what another copy has played. None if that is somebody's other attempt."""
        if not (self.id or self.played or self.missed_keys):
            return other
        if (self.id, self.lesson) != (other.id, other.lesson):
            return None if other.id or other.played else self
        if (self.hangman is None) != (other.hangman is None):
            return other if self.hangman is None else self
        further = {
            key: it
            for key, it in other.played.items()
            if self.played.get(key, Played()).result == "waiting"
            and (it.result != "waiting" or len(it.log) > len(self.of(key).log))
        }
        played = self.played | further
        won = {key for key, it in played.items() if it.result == "won"}
        missed = dict.fromkeys(
            [*self.missed_keys, *(it for it in other.missed_keys if it not in won)]
        )
        return replace(self, played=played, missed_keys=tuple(missed))
