"""What surrounds every screen: the game's state for tests and styles, and the notice."""

from collections.abc import Container

from hangman.text import tr
from hangman.ui.addresses import PLAY, ROOM, SCREENS
from hangman.ui.notices import Notice
from hangman.ui.views.markup import Node, View, button, fill, h, marked, offer_button, remembered
from hangman.ui.views.scene import Scene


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
def _screens(screen: str) -> View:
    is_at_the_game = screen in (PLAY, ROOM)
    return {f"screen-{name}": marked(hidden=screen != name) for name in SCREENS} | {
        "stage": marked(hidden=screen != PLAY),
        # Whichever field takes a whole word has the one test id.
        "word-input": marked(data_testid=None if screen == "spell" else "word-input"),
        "spell-input": marked(data_testid="word-input" if screen == "spell" else None),
        "nav-home": marked(aria_current="page" if screen == "home" else None),
        "nav-help": marked(hidden=not is_at_the_game),
        "nav-play": marked(hidden=is_at_the_game),
    }


def frame_view(scene: Scene, notice: Notice | None, pictures: Container[str]) -> View:
    board = scene.snapshot.board if scene.snapshot else None
    mode = scene.snapshot.mode.name if scene.snapshot else None
    lesson = scene.snapshot.lesson if scene.snapshot else None
    picture = lesson.picture if lesson and lesson.picture in pictures else scene.preferences.picture
    return _screens(scene.screen) | {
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
            data_typeface=lesson.typeface if lesson else None,
            data_host=scene.snapshot.host if scene.snapshot else None,
            data_pattern=board.pattern if board else None,
            data_lives=board.lives if board else None,
        ),
        "notice": fill(notice and _toast(notice)),
    }
