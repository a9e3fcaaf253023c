"""What a puzzle adds to the stage: its words, its par and its stars."""

from hangman.engine.alphabet import capital
from hangman.model.puzzles import par_of, stars_of
from hangman.model.snapshot import Snapshot
from hangman.proof.audit import still_fitting
from hangman.text import tr, tr_count
from hangman.ui.views.markup import Node, View, button, fill, h, remembered


def star_row(stars: int) -> Node:
    label = tr_count("{count} star of 3", "{count} stars of 3", stars)
    return h(
        "span", "★" * stars, h("i", "☆" * (3 - stars)), role="img", aria_label=label, class_="stars"
    )


def _words(game: Snapshot) -> Node:
    before = left = list(game.own_words)
    for clue in game.board.clues:
        before, left = left, still_fitting(left, clue, game.board.alphabet)
    items = [
        h("li", capital(word))
        if word in left
        else h("li", h("s", capital(word)), class_="just-gone" if word in before else "gone")
        for word in game.own_words
    ]
    length = len(game.board.shape)
    columns = min(4 + (len(items) > 20) + (len(items) > 30), 6 - (length > 5))
    return h(
        "ul",
        *items,
        key=game.game_id,
        css_columns=columns,
        css_letters=length,
        css_rows=-(-len(items) // columns),
    )


def _result(game: Snapshot, best_line: str) -> Node:
    if not game.is_finished:
        return fill()
    if best_line:
        line = h("b", " ".join(capital(best_line)))
        return fill(h("p", tr("These letters make par: {letters}", letters=line)))
    stars = stars_of(game.board)
    show = button(tr("Show a way to make par"), "puzzles:best-line", class_="link")
    return fill(star_row(stars) if stars else None, show if stars < 3 else None)


@remembered
def stage_view(game: Snapshot, best_line: str) -> View:
    par = par_of(game.board)
    goal = tr_count(
        "Par: {par} miss", "Par: {par} misses", par, par=h("b", str(par), data_testid="par")
    )
    return {
        "word-table": fill(_words(game)),
        "goal": fill(goal, " · ", button(tr("All puzzles"), "open", "puzzles", class_="link")),
        "reward": _result(game, best_line),
    }
