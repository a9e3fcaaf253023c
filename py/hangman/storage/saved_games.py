"""Saved games. Each has its own key, so two tabs can't overwrite each other's."""

from collections.abc import Callable

from hangman.engine.chance import Entropy
from hangman.engine.encoding import (
    MAX_CLUES,
    board_from_json,
    board_to_json,
    guess_from_json,
    guess_to_json,
)
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, optional, required
from hangman.model.game import Game
from hangman.model.settings import Settings
from hangman.proof.audit import recheck
from hangman.proof.commitment import Opening
from hangman.proof.cut import Cut
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask
from hangman.text import tr

GAME = "game:"
_THIS_TABS_GAME = "current"
# A few finished and untouched games are kept, since another tab may still be showing them.
_KEPT = {"begun": 50, "untouched": 8, "finished": 3}
# Fields that a released game lacks.
_ADDED: Json = {"unanswered": [], "place": [], "gave_up": False}


def _to_json(game: Game, entropy: Entropy) -> Json:
    hidden: Json = {"clue": game.description, "cut": game.cut and game.cut.to_json()}
    hidden["own_words"] = "\n".join(game.own_words)
    if game.opening:
        opening = game.opening
        hidden |= {"nonce": opening.nonce, "word": opening.word, "spelling": opening.spelling}
    return {
        "id": game.id,
        "settings": game.settings.to_json(),
        "board": board_to_json(game.board),
        **mask(hidden, entropy),
        "commitment": game.commitment,
        "pool_hash": game.pool_hash,
        "category": game.category,
        "clue_shown": game.description_shown,
        "hinted": game.hinted,
        "gave_up": game.gave_up,
        "unproved": list(game.unproved),
        "unanswered": [guess_to_json(guess) for guess in game.unanswered],
        "place": list(game.place),
    }


def _parse(data: Json) -> tuple[int, Game]:
    data = _ADDED | data
    settings = Settings.from_json(required(data, "settings", dict))
    board, hidden = board_from_json(required(data, "board", dict)), unmask(data)
    saved_cut = optional(hidden, "cut", dict)
    cut, opening = Cut.from_json(saved_cut) if saved_cut else None, None
    if settings.host == "classic" and not (cut and cut.number is None):
        nonce, word = required(hidden, "nonce", str), required(hidden, "word", str)
        opening = Opening(nonce, word, board.alphabet, optional(hidden, "spelling", str) or "")
        if recheck(board, word, opening.spelling).status != "verified":
            raise InputError(tr("The saved answers don't fit the saved word."))
    place = tuple(listed(data, "place", int, 2))
    return required(data, "saved_at", int), Game(
        required(data, "id", str),
        settings,
        board,
        opening,
        commitment=optional(data, "commitment", str),
        pool_hash=optional(data, "pool_hash", str),
        category=required(data, "category", str),
        description=required(hidden, "clue", str),
        description_shown=required(data, "clue_shown", bool),
        hinted=required(data, "hinted", bool),
        gave_up=required(data, "gave_up", bool),
        cut=cut,
        unproved=tuple(listed(data, "unproved", int, MAX_CLUES)),
        unanswered=tuple(map(guess_from_json, listed(data, "unanswered", dict, MAX_CLUES))),
        own_words=tuple(required(hidden, "own_words", str).splitlines()),
        place=place if place[1:] else (),
    )


def _parse_id(data: Json) -> str:
    return required(data, "id", str)


class SavedGames:
    def __init__(
        self, local: Documents, tab: Documents, now: Callable[[], float], entropy: Entropy
    ) -> None:
        self._local = local
        self._tab = tab
        self._now = now
        self._entropy = entropy
        self._latest_time = 0

    def find(self, game_id: str) -> Game | None:
        """The game as it is stored now; another tab may have moved it on."""
        dated = self._local.read(GAME + game_id, _parse)
        return dated[1] if dated else None

    def newest_first(self) -> list[Game]:
        found = filter(None, (self._local.read(key, _parse) for key in self._local.names(GAME)))
        dated = sorted(found, key=lambda pair: -pair[0])
        self._latest_time = dated[0][0] if dated else 0
        return [game for _, game in dated]

    @property
    def this_tabs_id(self) -> str:
        return self._tab.read(_THIS_TABS_GAME, _parse_id) or ""

    def in_progress(self, will_do: Callable[[Game], bool]) -> Game | None:
        """This tab's game if it will do, or else the latest that will."""
        own, games = self.this_tabs_id, self.newest_first()
        # An untouched deal that was passed over is kept only for a tab that still shows it.
        fitting = (
            game
            for game in games
            if (game.is_begun or game.id in (own, games[0].id))
            and not game.is_over
            and will_do(game)
        )
        return min(fitting, key=lambda game: game.id != own, default=None)

    def save(self, game: Game) -> None:
        self._latest_time = saved_at = max(int(self._now() * 1000), self._latest_time + 1)
        data = _to_json(game, self._entropy) | {"saved_at": saved_at}
        self._local.write(GAME + game.id, data, (_parse, (saved_at, game)))

    def make_current(self, game: Game) -> list[Game]:
        """Save it as this tab's game. Returns the begun games past the limit, for the trash."""
        others = [other for other in self.newest_first() if other.id != game.id]
        self.save(game)
        self._tab.write(_THIS_TABS_GAME, {"id": game.id})
        left, surplus = dict(_KEPT), []
        for each in (game, *others):
            kind = "finished" if each.is_over else "begun" if each.is_begun else "untouched"
            left[kind] -= 1
            if left[kind] < 0 and kind == "begun":
                surplus.append(each)
            elif left[kind] < 0:
                self._local.put(GAME + each.id, None)
        return surplus
