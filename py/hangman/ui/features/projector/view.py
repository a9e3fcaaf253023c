"""The teams' scores, and which of the teacher's controls apply."""

from typing import NamedTuple

from hangman.runs.teams import team_to_guess
from hangman.model.snapshot import Snapshot
from hangman.text import Text, tr
from hangman.ui.views.markup import View, fill, h, marked, remembered

_TEAMS = (tr("🦊 Foxes"), tr("🐼 Pandas"), tr("🐸 Frogs"), tr("🐳 Whales"))


class Bar(NamedTuple):
    scores: tuple[int, ...] = ()
    words_played: int = 0
    is_last_word: bool = False


def _closing(scores: tuple[int, ...]) -> Text:
    if not scores:
        return tr("That was the last word.")
    if scores.count(max(scores)) > 1:
        return tr("That was the last word. It’s a draw!")
    return tr(
        "That was the last word. The winners: {team}!", team=_TEAMS[scores.index(max(scores))]
    )


@remembered
def projector_view(game: Snapshot, bar: Bar) -> View:
    scores, is_open = bar.scores, not game.is_finished
    turn = team_to_guess(game.board, bar.words_played, len(scores)) if scores and is_open else None
    teams = (
        h(
            "li",
            _TEAMS[team],
            " ",
            h("b", str(score)),
            aria_current="true" if team == turn else None,
        )
        for team, score in enumerate(scores)
    )
    return {
        "projector-bar": marked(hidden=False),
        "teams": fill(*teams),
        "team-count": marked(value=str(len(scores))),
        "take-back": marked(disabled=is_open and not (game.board.clues or bar.words_played)),
        "skip-word": marked(disabled=not is_open),
        "show-word": marked(disabled=not is_open),
        "reward": fill(h("b", _closing(scores)) if bar.is_last_word and not is_open else None),
    }
