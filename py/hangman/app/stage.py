"""The player's side of a game: keys, calls, and what the board says back."""

from collections.abc import Mapping

from hangman.app.keyboard import KeyPress, typed_letter
from hangman.app.markup import View
from hangman.app.ports import Action, Event
from hangman.app.preferences import PreferencesFeature
from hangman.app.session import PLAY, Session
from hangman.app.table import Table
from hangman.app.view.drawing import drawing_view
from hangman.app.view.proof import proof_view
from hangman.app.view.rack import rack_view
from hangman.app.view.stage import stage_view
from hangman.engine.alphabet import capital
from hangman.engine.board import Guess, word_call
from hangman.engine.errors import InputError

WORD_INPUT = "word-input"
_HOW_TO_SPELL = "Spell the whole word, then press Call. × goes back to guessing."


class Stage:
    def __init__(self, session: Session, preferences: PreferencesFeature) -> None:
        self._session = session
        self._preferences = preferences
        self._remark = ""
        self._repeats = 0
        # On a touch screen the rack types the call, so no system keyboard covers the board.
        self._spelling = False
        self._shell = "linux"
        self._moment: tuple[str, int, bool] | None = None
        self._shown: tuple[object, View] = None, {}

    def actions(self) -> Mapping[str, Action]:
        return {
            "guess": self._press_rack,
            "call": self._call,
            "spell": lambda _: self._set_spelling(True),
            "stop-spelling": lambda _: self._set_spelling(False),
            "read-board": lambda _: self._say(""),
            "show-clue": self._show_clue,
            "shell": self._choose_shell,
            "show": lambda event: self._session.focus(event.value),
        }

    def _open_table(self) -> Table | None:
        table = self._session.table() if self._session.screen == PLAY else None
        is_open = table and not (table.is_finished or table.watching or table.awaits_cut)
        return table if is_open else None

    def press(self, press: KeyPress) -> bool:
        """Act on a key press, and say whether it was ours."""
        if self._preferences.current.typing == "off":
            return False
        if press.key == "?" and self._session.screen == PLAY:
            self._say("")
            return True
        table = self._open_table()
        letter = typed_letter(press, table.board.alphabet) if table else None
        if table is None or letter is None:
            return False
        alphabet = table.board.alphabet
        if key := alphabet.key_for(letter):
            self._guess(table, Guess(key))
        else:
            self._say(f"{capital(letter)} isn’t on the {alphabet.name} rack. Check your keyboard.")
        return True

    def _press_rack(self, event: Event) -> None:
        if table := self._open_table():
            self._guess(table, Guess(event.value))

    def _call(self, event: Event) -> None:
        if (table := self._open_table()) is None:
            return
        try:
            call = word_call(event.fields["word"], table.board.alphabet)
        except InputError as error:
            self._say(str(error))
            return
        self._set_spelling(False)
        self._guess(table, call)

    def _guess(self, table: Table, guess: Guess) -> None:
        if table.board.has_tried(guess):
            name = f"“{guess.text[:30]}”" if guess.is_call else capital(guess.text)
            self._say(f"You’ve already tried {name}. That costs nothing.")
        elif seat := self._session.seat:
            self._remark = ""
            seat.guess(guess)

    def _say(self, remark: str) -> None:
        self._remark = remark
        self._repeats += 1

    def _set_spelling(self, spelling: bool) -> None:
        self._spelling, self._remark = spelling, _HOW_TO_SPELL * spelling
        if not spelling:
            self._session.platform.set_field(WORD_INPUT, "")
            self._session.focus("stage")

    def _show_clue(self, _: Event) -> None:
        if self._session.seat:
            self._session.seat.show_clue()
            self._session.focus("stage")

    def _choose_shell(self, event: Event) -> None:
        self._shell = event.value

    def follow(self) -> str | None:
        """Keep up with the game, whoever moved it. Returns where focus should go, if anywhere."""
        table = self._session.table()
        is_over = bool(table and table.is_finished)
        before = self._moment
        self._moment = (table.game_id, len(table.board.clues), is_over) if table else None
        if self._moment == before or self._moment is None:
            return None
        self._remark = ""
        if is_over or before is None or before[0] != self._moment[0]:
            self._spelling = False
            self._session.platform.set_field(WORD_INPUT, "")
        return "onward" if is_over and self._session.screen == PLAY else None

    def view(self) -> View:
        table = self._session.table()
        if table is None or self._session.screen != PLAY:
            return {}
        rack = self._preferences.current.rack
        inputs = table, self._remark, self._repeats, self._spelling, self._shell, rack
        if inputs != self._shown[0]:
            view = stage_view(table, self._remark, self._repeats)
            view |= drawing_view(table.board, self._session.catalogue["pictures"])
            view |= rack_view(table.board, rack, self._spelling)
            self._shown = inputs, view | proof_view(table, self._shell)
        return self._shown[1]
