"""One run through a lesson on the projector. It is stored beside its current word's game."""

from dataclasses import replace
from typing import NamedTuple

from hangman.engine.board import Board
from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, required
from hangman.model.game import Game
from hangman.runs.choices import MAX_WORDS
from hangman.model.lessons.attempt import board_of, log_of
from hangman.runs.lesson import Lesson
from hangman.runs.teams import points
from hangman.model.settings import PROJECTOR_MODE
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask
from hangman.storage.saved_games import GAME
from hangman.text import tr

RUN = "projector:"
MOST_TEAMS = 4


class PlayedWord(NamedTuple):
    """`points` are those of the teams that were playing then."""

    log: str
    points: tuple[int, ...]


class Run(NamedTuple):
    lesson: Lesson
    seed: str
    teams: int = 0
    played: tuple[PlayedWord, ...] = ()

    @property
    def is_at_last_word(self) -> bool:
        return len(self.played) + 1 == self.lesson.size

    def after(self, board: Board) -> "Run":
        """Each word is opened by the next team."""
        won = points(board, len(self.played), self.teams) if self.teams else []
        word = PlayedWord(log_of(board, is_helped=False), tuple(won))
        return self._replace(played=(*self.played, word))

    def totals(self, board: Board) -> tuple[int, ...]:
        words = self.after(board).played
        return tuple(sum(sum(it.points[n : n + 1]) for it in words) for n in range(self.teams))

    def game(self, entropy: Entropy, log: str = ".") -> Game:
        """The current word, as far as `log` takes it."""
        number = self.lesson.order(self.seed)[len(self.played)]
        game = self.lesson.game(PROJECTOR_MODE, number, len(self.played) + 1, entropy)
        return replace(game, board=board_of(self.lesson, number, log))


def _parse(data: Json) -> Run:
    saved = unmask(data)
    lesson, teams = Lesson.from_json(required(saved, "lesson", dict)), required(saved, "teams", int)
    played = tuple(
        PlayedWord(required(it, "log", str), tuple(listed(it, "points", int, MOST_TEAMS)))
        for it in listed(saved, "played", dict, MAX_WORDS)
    )
    if len(played) >= lesson.size or not 0 <= teams <= MOST_TEAMS:
        raise InputError(tr("A count is out of range."))
    return Run(lesson, required(saved, "seed", str), teams, played)


def read_run(local: Documents, game_id: str) -> Run | None:
    return local.read(RUN + game_id, _parse)


def write_run(local: Documents, game_id: str, run: Run, entropy: Entropy) -> None:
    played = [word._asdict() for word in run.played]
    saved = run._asdict() | {"lesson": run.lesson.to_json(), "played": played}
    local.write(RUN + game_id, mask(saved, entropy), (_parse, run))


def forget_runs_without_a_game(local: Documents) -> None:
    for key in local.names(RUN):
        if local.text(GAME + key.removeprefix(RUN)) is None:
            local.put(key, None)
