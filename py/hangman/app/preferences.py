"""How the page looks. The loader reads the same document, to apply it before the first paint."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from hangman.app.markup import View, fill, marked, options
from hangman.app.ports import Action, Event
from hangman.app.session import Session
from hangman.engine.fields import Json, one_of, short_text

KEY = "preferences"
THEMES = ("auto", "light", "dark")
RACKS = ("abc", "qwerty")


@dataclass(frozen=True)
class Preferences:
    theme: str = "auto"
    picture: str = "gallows"
    rack: str = "abc"
    # Speech input can type letters by accident, so single keys must be able to do nothing.
    typing: str = "on"

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Json) -> "Preferences":
        picture = short_text(data, "picture", 40)
        typing = "off" if data.get("typing") == "off" else "on"
        return cls(one_of(data, "theme", THEMES), picture, one_of(data, "rack", RACKS), typing)


class PreferencesFeature:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._titles = {item["name"]: item["title"] for item in session.catalogue["pictures"]}
        self.current = Preferences()
        self.reload()

    def reload(self) -> None:
        self.current = self._session.store.read(KEY, Preferences.from_json) or Preferences()
        if self.current.picture not in self._titles:
            self.current = replace(self.current, picture=Preferences().picture)

    def actions(self) -> Mapping[str, Action]:
        return {"preferences": self._change, "next-picture": self._next_picture}

    def _save(self, preferences: Preferences) -> None:
        self.current = preferences
        self._session.store.write(KEY, preferences.to_json())

    def _change(self, event: Event) -> None:
        self._save(Preferences.from_json(dict(event.fields)))

    def _following_picture(self) -> str:
        names: list[str] = list(self._titles)
        return names[(names.index(self.current.picture) + 1) % len(names)]

    def _next_picture(self, _: Event) -> None:
        self._save(replace(self.current, picture=self._following_picture()))

    def view(self) -> View:
        theme, picture, rack = self.current.theme, self.current.picture, self.current.rack
        following = self._titles[self._following_picture()]
        return {
            "root": marked(data_theme=theme, data_picture=picture),
            "theme": marked(value=theme),
            "typing": marked(value=self.current.typing),
            "rack-layout": marked(value=rack),
            "picture-choice": fill(*options(self._titles.items()), value=picture),
            "next-picture": fill(f"Use the {following.lower()}", aria_label=None),
        }
