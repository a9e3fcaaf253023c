"""The form, the best stumpers, and what the robot says. It shows no word but the player's own."""

from hangman.engine.alphabet import capital
from hangman.model.snapshot import Snapshot
from hangman.model.stumpers import Stumper, Stumpers
from hangman.solver.questions import Reply
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.views.markup import Node, View, button, fill, h, marked, remembered

_UNSURE = 50


def _row(number: int, stumper: Stumper) -> Node:
    left = tr_count("{count} blank left", "{count} blanks left", stumper.unfound)
    about = joined(" · ", [left, None if stumper.is_known else tr("new to the robot")])
    label = tr("{action}: {name}", action=tr("Share"), name=stumper.entry.written)
    return h(
        "li",
        h("span", h("b", stumper.entry.written, lang=stumper.alphabet.code), h("small", about)),
        button(tr("Share"), "robot:share", str(number), class_="small", aria_label=label),
    )


@remembered
def form_view(error: Readable, stumpers: Stumpers) -> View:
    field = h(
        "input",
        id="robot-word",
        data_testid="secret-input",
        name="secret",
        type="text",
        autocapitalize="none",
        autocorrect="off",
        spellcheck="false",
        aria_describedby="robot-error",
    )
    return {
        "robot-field": fill(field),
        "robot-error": fill(error),
        "stumpers": marked(hidden=not stumpers.best),
        "stumper-list": fill(*(_row(*it) for it in enumerate(stumpers.best))),
    }


def _says(game: Snapshot, move: Reply | None) -> tuple[str, Readable]:
    if game.is_finished:
        is_won = game.board.outcome == "won"
        return ("lost", tr("Beep! Got it.")) if is_won else ("won", tr("Does not compute."))
    if move is None:
        is_miss = game.board.clues and not game.board.clues[-1].is_hit
        return "cornered" if is_miss else "start", tr("Thinking…")
    letter = h("b", capital(move.letter, game.board.alphabet), lang=game.board.alphabet.code)
    return "worried" if move.percent < _UNSURE else "hit", tr("I say {letter}!", letter=letter)


@remembered
def stage_view(game: Snapshot, move: Reply | None) -> View:
    mood, line = _says(game, move)
    gauge = []
    if move:
        fit = tr_count(
            "{count} word that I know fits.", "{count} words that I know fit.", move.known
        )
        sure = tr("{percent}% sure", percent=move.percent)
        gauge = [
            h("p", h("meter", value=move.percent, max=100, aria_label=sure), " ", sure),
            h("p", fit if move.known else tr("I don’t know this word."), class_="quiet"),
        ]
    is_stumped = game.board.outcome == "lost"
    challenge = (
        button(tr("Challenge a friend"), "robot:share", class_="link") if is_stumped else None
    )
    return {
        "opponent": marked(hidden=False, data_mood=mood),
        "taunt": fill(line),
        "tally": fill(*gauge),
        "reward": fill(challenge),
    }
