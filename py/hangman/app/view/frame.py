"""What surrounds every screen: the game's state for tests and styles, and the notice."""

from hangman.app.markup import View, button, fill, h, marked
from hangman.app.routes import SCREENS
from hangman.app.session import PLAY, Notice
from hangman.app.table import Table

_IN_THE_MASTHEAD = (PLAY, "friend", "boards", "options", "help")


def _state(screen: str, table: Table | None) -> str:
    if screen != PLAY or table is None or table.awaits_cut:
        return "setup"
    # An online host can end a round that still has blanks and lives.
    return "lost" if table.reveal and not table.board.is_over else table.board.outcome


def frame_view(screen: str, table: Table | None, notice: Notice | None) -> View:
    view = {
        "game": marked(
            data_state=_state(screen, table),
            data_screen=screen,
            data_pattern=table.board.pattern if table else None,
            data_lives=table.board.lives if table else None,
        ),
        "stage": marked(hidden=screen != PLAY),
        "proof": marked(hidden=screen != PLAY),
        "notice": fill(),
    }
    for name in SCREENS:
        view[f"screen-{name}"] = marked(hidden=screen != name)
    for name in _IN_THE_MASTHEAD:
        view[f"nav-{name}"] = marked(aria_current="page" if screen == name else None)
    if notice:
        offer = notice.offer and button(notice.offer.label, notice.offer.action, id="notice-offer")
        close = button("×", "dismiss", aria_label="Dismiss", class_="close")
        view["notice"] = fill(h("div", h("p", notice.text), offer, close, class_="toast"))
    return view
