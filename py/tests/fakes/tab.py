"""The game's common steps, by the labels that a player sees."""

import json
import re

from fakes.window import Window
from hangman.storage.documents import GAME
from hangman.storage.texts import decode

_WAYS = {
    "Friends": "friend",
    "Word lists": "boards",
    "Topics": "packs",
    "Join a room": "join",
    "Stump the robot": "robot",
    "Check a record": "verify",
}
SECRET = "Your secret word"
HINT = "Tell me the best letter"
CLASS = "Open to a class"
LIST_NAME, LIST_WORDS, LIST_LIVES = "Name", "Words, one to a line", "Lives"


def starting(text):
    return re.compile(f"^{re.escape(text)}")


class Tab(Window):
    # The game on the screen.

    @property
    def state(self):
        return self.attribute("game", "data-state")

    @property
    def screen(self):
        return self.attribute("game", "data-screen")

    @property
    def pattern(self):
        return self.attribute("game", "data-pattern")

    @property
    def lives(self):
        return int(self.attribute("game", "data-lives"))

    @property
    def notice(self):
        """Its words, without its buttons."""
        return "".join(it.text() for it in self.contents("notice") if it.tag == "p")

    @property
    def game(self):
        """This tab's saved game, unmasked as developer tools could."""
        local, tab = self.stored()
        place = GAME.at(json.loads(tab["hangman:current"])["id"])
        if text := local.get(f"hangman:{self._app._context.store.keys.of(place)}"):
            return decode(place, text).value.game
        return self._app._context.games.find(place.id)  # storage is blocked

    @property
    def word(self):
        return self.game.opening.word

    @property
    def guesses(self):
        return [clue.guess.text for clue in self.game.board.clues]

    def go(self, name):
        """By a link on the home screen, or at the top of the page."""
        if name == "Play":
            return self if self.screen in ("play", "room") else self.press(name, "nav-play")
        return self.home().press(starting(name), f"go-{_WAYS.get(name, name.lower())}")

    def home(self):
        return self if self.screen == "home" else self.press("Home", "nav-home")

    def change_game(self):
        return self if self.screen == "change" else self.go("Play").press("Change game")

    def set(self, label, option):
        """One of the settings for the next deal: a menu's option, or a box's tick."""
        self.change_game()
        return self.choose(label, option) if isinstance(option, str) else self.tick(label, option)

    def setting(self, label):
        """It looks, and comes back to the game."""
        value = self.change_game().field(label)
        self.go("Play")
        return value

    @property
    def proof(self):
        """It is opened if need be."""
        return (self if self.text("proof") else self.press("Proof", "open-proof")).text(
            "proof-body"
        )

    @property
    def unfinished(self):
        return self.home().text("unfinished-list")

    def call(self, word):
        return self.fill("Guess the whole word", word).press("Guess the word")

    def win(self):
        return self.call(self.word)

    def lose(self):
        alphabet, word = self.game.board.alphabet, self.word
        for key in alphabet.keys:
            if key not in alphabet.fold(word) and self.state == "playing":
                self.type(key)
        return self

    def next_word(self):
        return self.press("Next word")

    def hint(self, is_on=True):
        return self.tick(HINT, is_on)

    def length(self, letters):
        return self.set("Length", f"{letters} letters")

    def deal(self):
        return self.change_game().press("Start")

    def cut(self, number):
        return self.fill("The page has sealed", str(number)).press("Cut")

    def resume(self, title=""):
        return self.home().press(starting(f"Resume {title}".strip()))

    def forget(self, title=""):
        return self.home().press(starting(f"Forget {title}".strip()))

    def record(self):
        return self.download("Download record")[1]

    def dismiss(self):
        return self.press("Dismiss")

    def grown_up(self):
        """The step that opens the door of Kids."""
        self.press("Grown-ups", "call-grown-ups")
        left, right = map(int, re.findall(r"\d+", self.text("grown-up-sum")))
        return self.fill("What is", str(left * right)).press("Go on")

    def leave_kids(self):
        return self.grown_up().press(starting("Leave Kids"))

    def review(self):
        return self.press(re.compile("^(Review|Replay the dodges)$"))

    # A friend's word.

    def write_secret(self, secret, category=None, alphabet=None):
        if self.screen != "friend":
            self.go("Friends")
        if alphabet:
            self.choose("Alphabet", alphabet)
        if category is not None:
            self.fill("Category, if", category)
        return self.fill(SECRET, secret)

    def pass_screen(self, secret, **form):
        return self.write_secret(secret, **form).press("Pass the screen", "secret-form")

    def challenge(self, secret, **form):
        """A link to one word."""
        return self.write_secret(secret, **form).press("Make a link").link

    @property
    def link(self):
        return self.value("share-link")

    # Word lists.

    def lists(self):
        return self.go("Word lists")

    def write_list(self, words, name=None):
        """In the editor if it is open, or else in a new list."""
        if not self.is_editing:
            self.lists().press("New list")
        self.fill(LIST_WORDS, words)
        return self if name is None else self.fill(LIST_NAME, name)

    @property
    def is_editing(self):
        return "Save list" in self.buttons()

    @property
    def rows(self):
        """The word and the clue in each row of the editor's table that is in sight."""
        fields = (it for it in self.contents("board-preview") if it.is_text_field)
        values = [it.value for it in fields]
        return list(zip(values[::2], values[1::2], strict=True))

    def rewrite_list(self, words, name):
        """In the open editor: drop every row, and save these words in their place."""
        for number in range(1, len(self.rows) + 1):
            self.press(f"Drop row {number}")
        return self.make_list(words, name)

    def save_list(self):
        return self.press("Save list")

    def make_list(self, words, name="Pets"):
        return self.write_list(words, name).save_list()

    def on_list(self, button, name="Pets"):
        """Press one of a list's buttons, going to the lists if need be."""
        return (self if self.screen == "boards" else self.lists()).press(f"{button}: {name}")

    @property
    def list_names(self):
        """Of the lists in sight."""
        return [name[6:] for name in self.buttons() if name.startswith("Edit: ")]

    @property
    def stored_lists(self):
        documents = map(json.loads, self.profile.lists.items.values())
        return sorted(documents, key=lambda document: document["name"])

    @property
    def stored_grids(self):
        items = self.profile.results.items
        return [json.loads(text) for key, text in items.items() if ":" not in key]

    def spell(self, *tries):
        for typed in tries:
            self.fill("Your spelling", typed).press("Check")
        return self

    @property
    def dictated(self):
        """The word that Spell it is asking for."""
        return self._app._features["spell"]._task.entry.written

    # Players.

    def add_player(self, name, own="Ada"):
        """Which makes them the one who is playing."""
        if not self.go("Players").text("player-tiles"):
            self.fill("Your own name", own)
        return self.fill("The new player’s name", name).press("Add")

    def be(self, name):
        """Answers "Who is playing?", going there if need be."""
        return (self if self.screen == "players" else self.go("Players")).press(name)

    # Options.

    def options(self):
        return self if self.screen == "options" else self.go("Options")

    def statistics(self):
        """For each mode: won, with hint, lost, streak and best. It goes to Stats."""
        rows = [it for it in self.go("Stats").contents("counts") if it.tag == "tr"][1:]
        cells = ([cell.text() for cell in row.children] for row in rows)
        return {mode: tuple(map(int, numbers)) for mode, *numbers in cells}

    def export_backup(self):
        name, content = self.options().download("Export backup", "screen-options")
        assert name == "hangman-backup.json"
        return content

    def import_backup(self, content):
        return self.options().pick("Import backup", content)

    def erase(self):
        return self.options().press("Erase everything")

    # The trash.

    def undo(self):
        return self.press("Undo", "notice")

    @property
    def deleted(self):
        """The names of the buttons under Recently deleted, the latest first."""
        return [name for name in self.buttons() if name.startswith("Bring back")]

    def bring_back(self, what=""):
        """The latest thing whose button says `what`."""
        return self.press(re.compile(f"^Bring back.*{re.escape(what)}"), nth=0)

    # Rooms.

    @property
    def code(self):
        return self.value("room-code")

    def host(self, secret="banana"):
        return self.write_secret(secret).press("Host online").wait()

    def join(self, code, name="Ada"):
        if self.screen != "friend":
            self.go("Friends")
        return self.fill("Room code", code).fill("Your name", name).press("Join").wait()

    def send_word(self, secret):
        return self.write_secret(secret).press("Send to the room")
