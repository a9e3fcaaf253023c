"""Letting a room's owner accept or change a name that is kept off the shared screen."""

from hangman.engine.names import MAX_NAME
from hangman.text import Readable, tr
from hangman.ui.views.markup import Node, button, fill, h


def check_button(token: str, stand_in: Readable) -> Node:
    label = tr("Check the name of {name}", name=stand_in)
    return button("?", "online:check-name", token, class_="small check-name", aria_label=label)


def name_card(stand_in: Readable | None) -> Node:
    """It never holds the name: the class may be looking."""
    if stand_in is None:
        return fill(hidden=True)
    why = tr(
        "This name is kept off the screen, because it has no letters or is on a list of rude "
        "words. Some real names are too. You can read it on their own screen."
    )
    field = h("input", id="other-name", name="name", type="text", maxlength=MAX_NAME)
    return fill(
        h("h2", stand_in),
        h("p", why),
        h("label", tr("Another name, if you like"), field),
        h(
            "div",
            h("button", tr("Show the name"), type="submit", class_="primary"),
            button(tr("Keep it hidden"), "online:check-name"),
            class_="buttons",
        ),
        hidden=False,
    )
