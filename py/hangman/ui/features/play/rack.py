"""The on-screen keys."""

from functools import lru_cache

from hangman.engine.alphabet import Alphabet, capital
from hangman.model.snapshot import Snapshot
from hangman.text import tr
from hangman.ui.views.markup import Node, View, button, fill, h, marked


@lru_cache(maxsize=256)
def _guessing_key(key: str, name: str, state: str) -> Node:
    spoken = {
        "hit": tr("{letter}, in the word", letter=name),
        "miss": tr("{letter}, not in the word", letter=name),
        "queued": tr("{letter}, waiting for an answer", letter=name),
    }
    return button(
        name,
        "play:guess",
        key,
        class_=f"key {state}".strip(),
        aria_label=spoken.get(state, name),
        aria_disabled=bool(state),
    )


def _typing_key(key: str, alphabet: Alphabet) -> Node:
    return h("button", capital(key, alphabet), type="button", class_="key", data_type=key)


def rack_view(game: Snapshot, layout: str, spelling: bool) -> View:
    board, queued, alphabet = game.board, game.queued, game.board.alphabet
    is_whole = layout == "qwerty" and not game.keys
    rows = list(alphabet.keyboard if is_whole else [game.keys or alphabet.keys])
    states = {guess.text: "queued" for guess in queued if not guess.is_call} | {
        c.guess.text: "hit" if c.is_hit else "miss" for c in board.clues if not c.guess.is_call
    }
    if spelling:
        rows[-1] += "".join(sorted(set(filter(str.isdigit, board.shape))))
    keys = [
        [
            _typing_key(key, alphabet)
            if spelling
            else _guessing_key(
                key, key if game.is_lower_case else capital(key, alphabet), states.get(key, "")
            )
            for key in row
        ]
        for row in rows
    ]
    total = sum(map(len, rows))
    if len(rows) > 1:
        narrow = wide = max(map(len, rows))
    elif game.keys:
        narrow = wide = max(4, -(-total // 2))
    else:
        narrow, wide = max(9, -(-total // 4)), -(-total // 2)
    return {
        "rack": fill(
            *(h("div", *row, class_="keys") for row in keys),
            lang=alphabet.code,
            data_few=bool(game.keys),
            css_narrow=narrow,
            css_wide=wide,
        ),
        "call": marked(data_spelling=spelling),
    }
