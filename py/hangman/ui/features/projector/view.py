"""The teams' scores, and which of the teacher's controls apply."""

from typing import NamedTuple

from hangman.model.snapshot import Snapshot
from hangman.runs.run import Run, Summary
from hangman.runs.teams import team_to_guess
from hangman.text import Text, tr
from hangman.ui.views.markup import Node, View, fill, h, marked, remembered
from hangman.ui.views.summary import practise_button, summary_parts

_TEAMS = (tr("🦊 Foxes"), tr("🐼 Pandas"), tr("🐸 Frogs"), tr("🐳 Whales"))


class Bar(NamedTuple):
    """There is a `summary` once the last word is over."""

    scores: tuple[int, ...]
    words_played: int
    summary: Summary | None


def bar_of(run: Run, game_id: str) -> Bar:
    has_ended = run.played and run.is_over
    return Bar(
        run.scores, run.turn_of(run.key_of(game_id) or ""), run.summary if has_ended else None
    )


def _closing(scores: tuple[int, ...]) -> Text:
    if not scores:
        return tr("That was the last word.")
    if scores.count(max(scores)) > 1:
        return tr("That was the last word. It’s a draw!")
    return tr(
        "That was the last word. The winners: {team}!", team=_TEAMS[scores.index(max(scores))]
    )


def _ending(scores: tuple[int, ...], summary: Summary) -> list[Node | None]:
    return [
        h("b", _closing(scores)),
        *summary_parts(summary),
        practise_button(summary, "projector:practise", "small"),
    ]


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
        "reward": fill(*_ending(scores, bar.summary) if bar.summary else ()),
    }
