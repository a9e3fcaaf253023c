"""The stickers, the reward and the picture topics."""

from hangman.model.child import ROUND_SIZE, Child
from hangman.model.preferences import Preferences
from hangman.model.settings import Settings
from hangman.model.sources import PackWords
from hangman.model.word_files import Pack, WordFiles
from hangman.text import tr, tr_count
from hangman.ui.views.markup import Node, View, fill, h, marked, remembered
from hangman.ui.views.words_menu import names_switch, words_menu


def _reward(pictures: tuple[str, ...]) -> Node:
    if len(pictures) < ROUND_SIZE:
        return fill()
    won = sum(map(bool, pictures))
    praise = tr_count("You collected {count} sticker!", "You collected {count} stickers!", won)
    medal = h(
        "span",
        "🏆" if won == ROUND_SIZE else "🏅" if won else "🌈",
        aria_hidden=True,
        class_="medal",
    )
    return fill(medal, h("b", praise if won else tr("Good try! Let’s play five more.")))


def _topic(name: str, pack: Pack, is_chosen: bool) -> Node:
    face = h("span", pack.icon, class_="icon", aria_hidden=True), h("b", pack.title)
    return h(
        "li",
        h(
            "button",
            *face,
            type="button",
            data_action="kids:play",
            data_value=name,
            aria_pressed=is_chosen,
        ),
    )


@remembered
def kids_view(
    pictures: tuple[str, ...],
    child: Child,
    settings: Settings,
    preferences: Preferences,
    is_learning: bool,
    files: WordFiles,
) -> View:
    packs = files.packs_in(settings.words)
    places = [h("i", picture or "·", class_="filled") for picture in pictures]
    places += [h("i")] * (ROUND_SIZE - len(places))
    label = tr("{played} of {total} words played", played=len(pictures), total=ROUND_SIZE)
    topics = (
        _topic(name, it, settings.source == PackWords(name, settings.words))
        for name, it in packs.items()
        if it.source == "emoji"
    )
    return {
        "goal": fill(h("span", *places, class_="stickers", role="img", aria_label=label)),
        "reward": _reward(pictures),
        "kids-sound": marked(checked=preferences.sound == "on"),
        "kids-words": fill(
            words_menu(files, settings.words),
            names_switch(preferences.named_pictures == "on") if is_learning else None,
        ),
        "kids-topics": fill(*topics),
        "kids-pictures": marked(hidden=not isinstance(settings.source, PackWords)),
        "kids-book": marked(hidden=not child.stickers),
        "sticker-count": fill(str(len(child.stickers))),
        "sticker-book": fill(
            *(
                h("li", h("i", it.description, aria_hidden=True), h("small", it.written))
                for it in reversed(child.stickers)
            )
        ),
    }
