"""The player's side of a game: keys, calls, and what the board says back."""

from collections.abc import Awaitable, Callable, Mapping

from hangman.engine.alphabet import capital
from hangman.engine.board import Guess, fitted_call, word_call
from hangman.engine.errors import InputError
from hangman.engine.secret import narrowed
from hangman.model.snapshot import Snapshot
from hangman.proof.cut import read_number
from hangman.text import Readable, tr
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.play.view import FOR_A_CHILD, PlayState, play_view
from hangman.ui.keyboard import KeyPress, typed_letters
from hangman.ui.ports import Event
from hangman.ui.views import wording
from hangman.ui.views.markup import View, marked
from hangman.ui.views.scene import Scene

_HOW_TO_SPELL = tr("Spell the whole word, then press “Guess the word”. × goes back to letters.")


def _tune(before: Snapshot | None, after: Snapshot) -> str:
    if not before or before.game_id != after.game_id or before.board == after.board:
        return ""
    if after.board.is_over:
        return after.board.outcome
    return "hit" if after.board.clues and after.board.clues[-1].is_hit else "miss"


class Play(Feature):
    _state = PlayState()

    def actions(self) -> Mapping[str, Action]:
        return {
            "guess": lambda event: self._guess(Guess(event.value)),
            "call": self._call,
            "spell": self._spell,
            "stop-spelling": self._stop_spelling,
            "read-board": lambda _: self._say(""),
            "show-description": self._show_description,
            "shell": self._choose_shell,
            "cut": self._cut,
            "next": self._next,
            "give-up": self._give_up,
            "proof": self._switch_proof,
        }

    @property
    def _open_game(self) -> Snapshot | None:
        snapshot = self.current.snapshot if self.navigation.screen == PLAY else None
        return snapshot if snapshot and snapshot.takes_guesses else None

    def step_for(self, press: KeyPress) -> Callable[[], None] | None:
        """What a key press does, if it is the game's."""
        if self.context.choices.preferences.typing == "off" or self.navigation.screen != PLAY:
            return None
        if press.key == "?":
            return lambda: self._say("")
        snapshot = self._open_game
        if snapshot is None or not (letter := typed_letters(press, snapshot.board.alphabet)):
            return None
        alphabet = snapshot.board.alphabet
        if len(letter) > 1:  # the wrong one would cost a life
            question = tr(
                "Your keyboard didn’t say which accent. Pick one of these on the screen: {letters}",
                letters=" ".join(capital(letter, alphabet)),
            )
            return lambda: self._say(question)
        if key := alphabet.key_for(letter):
            return lambda: self._guess(Guess(key))
        remark = tr(
            "{letter} isn’t in the {alphabet} alphabet. Check your keyboard.",
            letter=capital(letter, alphabet),
            alphabet=alphabet.name,
        )
        return lambda: self._say(remark)

    def _guess(self, guess: Guess) -> None:
        if not (self._open_game and self.current.game):
            return
        if (keys := self._open_game.keys) and guess.text not in keys:
            self._say(tr("Pick one of the letters on the screen."))
        elif self._open_game.board.has_tried(guess):
            name = wording.guess_name(guess, self._open_game.board.alphabet)
            self._say(tr("You’ve already tried {guess}. That costs nothing.", guess=name))
        else:
            self._state = self._state._replace(remark="")
            self.current.game.guess(guess)

    def _call(self, event: Event) -> None:
        if self._open_game is None:
            return
        board = self._open_game.board
        try:
            call = word_call(narrowed(event.fields["word"]), board.alphabet)
        except InputError as error:
            self._say(error.text)
        else:
            self._stop_spelling(event)
            key = board.alphabet.key_for(call.text)  # a lone letter is a guess of that letter
            self._guess(Guess(key) if key else fitted_call(call, board))

    def _say(self, remark: Readable) -> None:
        self._state = self._state._replace(remark=remark, remarks=self._state.remarks + 1)

    def _spell(self, _: Event) -> None:
        self._state = self._state._replace(is_spelling=True, remark=_HOW_TO_SPELL)

    def _stop_spelling(self, _: Event) -> None:
        self._clear_call()
        self.context.focus("stage")

    def _clear_call(self) -> None:
        self._state = self._state._replace(is_spelling=False, remark="")
        self.context.platform.set_field("word-input", "")

    def _show_description(self, _: Event) -> None:
        if self.current.game:
            self.current.game.show_description()
            self.context.focus("stage")

    def _choose_shell(self, event: Event) -> None:
        self._state = self._state._replace(shell=event.value)

    def _cut(self, event: Event) -> None:
        if self.current.solo:
            self.current.solo.cut(read_number(event.fields["number"]))
            self.context.platform.set_field("cut-input", "")
            self.context.focus("stage")

    def _next(self, _: Event) -> Awaitable[None]:
        return self.navigation.deal(self.context.choices.settings)

    def _give_up(self, _: Event) -> None:
        async def give_up() -> None:
            if solo and solo is self.current.solo:
                solo.give_up()

        solo, question = self.current.solo, tr("Give up? It counts as a loss.")
        self.context.notices.ask(question, tr("Show me the word"), give_up)
        self.context.focus("notice-offer")

    def _switch_proof(self, _: Event) -> None:
        self._state = self._state._replace(is_proof_open=not self._state.is_proof_open)
        if self._state.is_proof_open:
            self.context.focus("proof")

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if after is None:
            return
        if self.context.choices.preferences.sound == "on" and (tune := _tune(before, after)):
            self.context.platform.play_tune(tune)
        if not before or (before.game_id, before.is_finished) != (after.game_id, after.is_finished):
            self._clear_call()
            if not before or before.game_id != after.game_id:
                self._state = self._state._replace(is_proof_open=False)
            if after.is_finished and self.navigation.screen == PLAY:
                self.context.focus("onward")
        elif before.board != after.board:
            self._state = self._state._replace(remark="")

    def view(self, scene: Scene) -> View:
        if scene.screen != PLAY or scene.snapshot is None:
            return {"proof": marked(hidden=True)}
        site, files = self.context.site, self.context.word_files
        view = play_view(scene.snapshot, self._state, scene.preferences, site, files)
        if scene.is_in_kids:
            return view | (FOR_A_CHILD if scene.is_for_a_child else {"proof": marked(hidden=False)})
        return view


create = Play
