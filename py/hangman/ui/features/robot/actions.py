"""Taking the word, playing the robot's moves at a pace to watch, and keeping the stumpers."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from hangman.engine.alphabet import ALPHABETS, ENGLISH, Alphabet, alphabet_for
from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.engine.spelling import entry_of
from hangman.model.challenge import Challenge
from hangman.model.game import sealed_game
from hangman.model.modes import ROBOT
from hangman.model.offer import Offer
from hangman.model.settings import Settings
from hangman.model.snapshot import Snapshot
from hangman.model.sources import GivenWords
from hangman.model.stumpers import Stumper, Stumpers
from hangman.robot.knowledge import file_name, words_in
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.word_list import WordList
from hangman.solver.questions import Reply
from hangman.storage.document import Place
from hangman.storage.documents import STUMPERS
from hangman.storage.store import merging
from hangman.text import Readable, tr
from hangman.ui.addresses import PLAY
from hangman.ui.context import Context
from hangman.ui.feature import Action, Feature
from hangman.ui.features.robot.view import form_view, stage_view
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

SCREEN = "robot"
# Long enough to take in the last answer, and then to dread the next letter.
_THINKING_SECONDS, _ANNOUNCING_SECONDS, _WHEN_SURE_SECONDS = 0.7, 1.3, 0.5
_SURE = 95


class Robot(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._move: Reply | None = None
        self._error: Readable = ""
        self._stumpers = Stumpers()
        self._playing = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {"start": self._start, "go-on": lambda _: self._go_on(), "share": self._share}

    async def on_screen(self, screen: str) -> None:
        self._error = ""
        self.on_storage(STUMPERS.at())
        self._go_on()
        if screen == SCREEN:
            alphabet = ALPHABETS.get(self.context.choices.usual_words, ENGLISH)
            self.context.platform.set_field("robot-alphabet", alphabet.code)
            self.context.focus("robot-word")
            self.context.tasks.spawn(self._wake(alphabet))

    async def _wake(self, alphabet: Alphabet) -> None:
        """While the word is being thought of. If it fails, the first move says why."""
        with suppress(InputError):
            await self.context.solver.robots_move(
                self.context.word_files, Board("_" * 6, alphabet=alphabet)
            )

    def on_storage(self, place: Place[Any]) -> None:
        if place.document is STUMPERS:
            self._stumpers = self.context.store.get(STUMPERS.at()) or Stumpers()

    async def _start(self, event: Event) -> None:
        if self.navigation.screen != SCREEN:
            return  # the second of a double tap
        alphabet = alphabet_for(event.fields["alphabet"])
        try:
            entry = entry_of(event.fields["secret"], alphabet=alphabet)
        except InputError as error:
            self._error = error.text
            self.context.focus("robot-word")
            return
        settings = Settings(ROBOT, GivenWords(), RuleChoice(int(event.fields["lives"])))
        await self.navigation.play(
            sealed_game(settings, entry, self.context.platform.entropy, alphabet)
        )

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        if before and after and (before.game_id, before.board) == (after.game_id, after.board):
            return
        self._go_on()
        if after and after.mode is ROBOT and after.board.outcome == "lost":
            self.context.tasks.spawn(self._keep(after))

    def _go_on(self) -> None:
        """It plays only while somebody is watching."""
        self._playing.cancel()
        self._move, game = None, self.current.snapshot
        if game and game.mode is ROBOT and not game.is_finished and self.navigation.screen == PLAY:
            self.context.tasks.spawn(self._take_a_turn(game.board), self._playing)

    async def _take_a_turn(self, board: Board) -> None:
        context = self.context
        thinking = asyncio.ensure_future(asyncio.sleep(_THINKING_SECONDS))
        try:
            move = await context.solver.robots_move(context.word_files, board)
        except InputError as error:
            context.notices.warn(error.text, Offer(tr("Try again"), "robot:go-on"))
            return
        await thinking
        self._move = move
        context.redraw()
        await asyncio.sleep(_WHEN_SURE_SECONDS if move.percent >= _SURE else _ANNOUNCING_SECONDS)
        if solo := self.current.solo:
            solo.guess(Guess(move.letter))

    async def _keep(self, game: Snapshot) -> None:
        board, files = game.board, self.context.word_files
        with suppress(InputError):  # it is kept when the game is next opened
            text = await files.text(files.current(file_name(board.alphabet)))
            if entry := game.entry:
                is_known = all(f"\n{it}\n" in text for it in words_in([entry.word], board.alphabet))
                stumper = Stumper(
                    entry, board.alphabet, board.rules.lives, len(board.blanks), is_known
                )
                self.context.store.change(STUMPERS.at(), merging(STUMPERS, Stumpers((stumper,))))

    async def _share(self, event: Event) -> None:
        """One of the best, or else the word that has just won."""
        platform, game = self.context.platform, self.current.snapshot
        if event.value:
            entry, alphabet, lives, *_ = self._stumpers.best[int(event.value)]
        elif game and game.entry:
            entry, alphabet, lives = game.entry, game.board.alphabet, game.board.rules.lives
        else:
            return
        words = WordList(alphabet=alphabet, rules=RuleChoice(lives), entries=(entry,))
        link = f"{await self.context.shared_address()}#{Challenge(words).fragment}"
        text = (
            platform.language.say(tr("This word stumped the robot. Can you get it?")) + f"\n{link}"
        )
        if await platform.share(text):
            return
        is_copied = await platform.copy(text)
        self.context.notices.warn(tr("Copied. Paste it into a message.") if is_copied else text)

    def view(self, scene: Scene) -> View:
        if scene.screen == SCREEN:
            return form_view(self._error, self._stumpers)
        game = scene.snapshot if scene.screen == PLAY else None
        return stage_view(game, self._move) if game and game.mode is ROBOT else {}


create = Robot
