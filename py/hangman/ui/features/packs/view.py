"""A tile for each pack, under its group's heading."""

from hangman.model.word_files import PACK_GROUPS, Pack, WordFiles, pack_file
from hangman.text import tr_count
from hangman.ui.views.markup import Node, View, fill, h, remembered
from hangman.ui.views.words_menu import words_menu


def _tile(name: str, pack: Pack, size: int) -> Node:
    face = (
        h("span", pack.icon, class_="icon", aria_hidden=True),
        h("b", pack.title),
        h("small", tr_count("{count} word", "{count} words", size)),
    )
    return h("li", h("button", *face, type="button", data_action="packs:play", data_value=name))


@remembered
def packs_view(files: WordFiles, words: str) -> View:
    sections = []
    for group, heading in PACK_GROUPS.items():
        tiles = [
            _tile(name, pack, files.current(pack_file(name, words)).lines)
            for name, pack in files.packs_in(words).items()
            if pack.group == group
        ]
        sections += [h("h3", heading), h("ul", *tiles, class_="tiles")] if tiles else []
    return {"pack-tiles": fill(*sections), "packs-words": fill(words_menu(files, words))}
