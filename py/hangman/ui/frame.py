"""What surrounds every screen: the game's state for tests and styles, and the notice."""

from collections.abc import Container

from hangman.text import tr
from hangman.ui.addresses import PLAY, SCREENS
from hangman.ui.notices import Notice
from hangman.ui.views.markup import Node, View, button, fill, h, marked, offer_button, remembered
from hangman.ui.views.scene import Scene

_IN_THE_MASTHEAD = (PLAY, "friend", "boards", "stats", "options", "help")
_TABS = ("classic", "evil", "perfect", "puzzle", "pack", "kids")


def _state(scene: Scene) -> str:
    snapshot = scene.snapshot
    if scene.screen != PLAY or snapshot is None or snapshot.awaits_cut:
        return "setup"
    # A game can be given up, or a round ended, with blanks and lives left.
    return "lost" if snapshot.reveal and not snapshot.board.is_over else snapshot.board.outcome


def _toast(notice: Notice) -> Node:
    return h(
        "div",
        h("p", notice.text),
        notice.offer and offer_button(notice.offer, id="notice-offer"),
        button("×", "dismiss", aria_label=tr("Dismiss"), class_="close"),
        class_="toast",
        data_fades=notice.fades,
        key=notice.number,
    )


@remembered
def _screens(screen: str, is_for_a_child: bool) -> View:
    view = {f"screen-{name}": marked(hidden=screen != name) for name in SCREENS}
    for name in _IN_THE_MASTHEAD:
        view[f"nav-{name}"] = marked(aria_current="page" if screen == name else None)
    proof = marked(hidden=screen != PLAY or is_for_a_child)
    return view | {"stage": marked(hidden=screen != PLAY), "proof": proof}


@remembered
def _tabs(current: str | None) -> View:
    return {f"tab-{it}": marked(aria_current="true" if it == current else None) for it in _TABS}


def frame_view(scene: Scene, notice: Notice | None, pictures: Container[str]) -> View:
    board = scene.snapshot.board if scene.snapshot else None
    mode = scene.snapshot.mode.name if scene.snapshot else None
    tab = {"packs": "pack", "puzzles": "puzzle"}.get(scene.screen, mode)
    lesson = scene.snapshot.lesson if scene.snapshot else None
    picture = lesson.picture if lesson and lesson.picture in pictures else scene.preferences.picture
    return (
        _screens(scene.screen, scene.is_for_a_child)
        | _tabs(tab)
        | {
            "root": marked(
                data_theme=scene.preferences.theme,
                data_picture="snowman" if scene.is_in_kids else picture,
                data_kids=scene.is_in_kids and ("child" if scene.is_for_a_child else "grown-up"),
            ),
            "body": marked(data_room=scene.is_in_room),
            "game": marked(
                data_state=_state(scene),
                data_screen=scene.screen,
                data_mode=mode,
                data_case=lesson.case if lesson else None,
                data_host=scene.snapshot.host if scene.snapshot else None,
                data_pattern=board.pattern if board else None,
                data_lives=board.lives if board else None,
            ),
            "notice": fill(notice and _toast(notice)),
        }
    )
