"""The form in which one player types a secret for another."""

from collections.abc import Mapping
from dataclasses import replace

from hangman.app.dealing import commit_to
from hangman.app.game import Game
from hangman.app.markup import View, fill, marked
from hangman.app.panel import Panel
from hangman.app.ports import Action, Event
from hangman.app.session import Session
from hangman.app.solo import Solo
from hangman.app.view.panel import settings_rules
from hangman.engine.alphabet import ALPHABETS, ENGLISH, alphabet_for
from hangman.engine.errors import InputError
from hangman.engine.secret import (
    MAX_CATEGORY,
    MAX_TYPED_LENGTH,
    Entry,
    canonical,
    is_canonical,
    shape_of,
    tidy,
)

SECRET_INPUT = "secret-input"
NOT_IN_ENABLE = "Our dictionary doesn’t have {}. You can still play it; just check the spelling."


def _alphabet_tip(secret: str, complaint: str) -> str:
    fitting = (
        a.name for a in ALPHABETS.values() if is_canonical(tidy(secret[:MAX_TYPED_LENGTH]), a)
    )
    name = next(fitting, None) if "alphabet" in complaint else None
    return f" Choose the {name} alphabet to play it." if name else ""


class Friend:
    def __init__(self, session: Session, solo: Solo, panel: Panel) -> None:
        self._session = session
        self._solo = solo
        self._panel = panel
        self._peeking = False
        self._note = ""
        self._edits = 0
        self.error = ""
        self.is_invited = False
        self.link = fill()

    def actions(self) -> Mapping[str, Action]:
        return {"pass-screen": self._pass, "secret-typed": self._look_up, "peek": self._peek}

    def _peek(self, _: Event) -> None:
        self._peeking = not self._peeking

    async def _look_up(self, event: Event) -> None:
        self.error, self.link = "", fill()
        self._edits += 1
        edit = self._edits
        try:
            dictionary = await self._session.library.dictionary()
        except InputError:
            return  # the note is a courtesy, and play doesn't need it
        if edit != self._edits:
            return
        words = [ENGLISH.fold(word) for word in tidy(event.fields["secret"][:200]).split()]
        unknown = any(len(w) > 1 and w.isalpha() and f"\n{w}\n" not in dictionary for w in words)
        is_english = event.fields.get("alphabet", ENGLISH.code) == ENGLISH.code
        what = "every word of that" if len(words) > 1 else "that word"
        self._note = NOT_IN_ENABLE.format(what) if unknown and is_english else ""

    def read(self, event: Event) -> Game | None:
        """The game that the form describes. If there is none, say why and keep what was typed."""
        try:
            alphabet = alphabet_for(event.fields.get("alphabet", ENGLISH.code))
            word = canonical(event.fields["secret"], alphabet)
            category = " ".join(event.fields["category"].split())[:MAX_CATEGORY]
            if f" {word} " in f" {tidy(category)} " and len(shape_of(word)) > 2:
                raise InputError("The category gives the secret away. Change it or leave it empty.")
        except InputError as error:
            self.error = str(error) + _alphabet_tip(event.fields["secret"], str(error))
            self._session.focus(SECRET_INPUT)
            return None
        settings = replace(self._panel.settings, mode="friend")
        return commit_to(self._session, settings, Entry(word), category, alphabet)

    def clear(self) -> None:
        for field in (SECRET_INPUT, "category-input"):
            self._session.platform.set_field(field, "")
        self._peeking, self._note, self.error = False, "", ""
        self.link = fill()
        self._edits += 1

    async def _pass(self, event: Event) -> None:
        if game := self.read(event):
            self.clear()
            await self._solo.begin(game)
            self._session.focus("stage")

    def view(self) -> View:
        return {
            SECRET_INPUT: marked(data_masked=not self._peeking, aria_invalid=bool(self.error)),
            "peek": marked(aria_pressed=self._peeking),
            "secret-note": fill("" if self.error else self._note),
            "secret-error": fill(self.error),
            "join-form": marked(data_invited=self.is_invited),
            "challenge": self.link,
            "friend-rules": fill(settings_rules(self._panel.settings)),
        }
