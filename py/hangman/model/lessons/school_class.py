"""A class: its pupils' names, and who the teacher has said that other names are."""

import re
import zlib
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, NamedTuple

from hangman.engine.codec import most
from hangman.engine.names import name_key, plain_name
from hangman.model.lessons.stamps import latest_of, stamped

MOST_PUPILS = 200
MAX_TITLE = 40
# In place of a pupil's id: somebody who is not in the class.
OUTSIDER = "-"
_LIST_MARK = re.compile(r"^\s*(?:\d+[.):\s]|[-*•])\s*(?=\S)")


class Title(NamedTuple):
    text: Annotated[str, most(MAX_TITLE)] = ""
    at: int = 0


class Pupil(NamedTuple):
    """One who has left has no name. `since` is when they were added, in seconds."""

    name: Annotated[str, most(40)] = ""
    since: int = 0
    at: int = 0


class Alias(NamedTuple):
    pupil: str = ""
    at: int = 0


def alias_key(name: str) -> str:
    """Not the name itself, which would outlast its pupil's removal."""
    return f"{zlib.crc32(name_key(name).encode()):08x}"


def names_in(typed: str) -> list[str]:
    """One to a line, perhaps numbered, or all on one line with commas between."""
    lines = typed.strip().splitlines()
    parts = re.split(r"[,;\t]", lines[0]) if len(lines) == 1 else lines
    return [name for it in parts if (name := plain_name(_LIST_MARK.sub("", it).strip(" ,;")))]


@dataclass(frozen=True)
class SchoolClass:
    """An edit is a SchoolClass too, with only what changes."""

    title: Title = field(default_factory=Title)
    pupils: dict[str, Pupil] = field(default_factory=dict)
    aliases: dict[str, Alias] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.title.text

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for id, pupil in sorted(self.pupils.items(), key=lambda it: (it[1].since, it[0])):
            if pupil.name:
                found.setdefault(name_key(pupil.name), []).append(id)
        return found

    @cached_property
    def register(self) -> dict[str, str]:
        """Each pupil's name by id, in order of name. Those of one name are numbered."""
        return {
            id: self.pupils[id].name + f" ({number})" * (len(ids) > 1)
            for _, ids in sorted(self._by_name.items())
            for number, id in enumerate(ids, start=1)
        }

    def called(self, name: str) -> list[str]:
        return self._by_name.get(name_key(name), [])

    def is_shared(self, name: str) -> bool:
        """As Sam is by Sam B and Sam K."""
        start = f"{name_key(name)} "
        return (
            sum(len(ids) for key, ids in self._by_name.items() if f"{key} ".startswith(start)) > 1
        )

    def candidates(self, name: str, when: int) -> list[str]:
        """Who may have given this name. A namesake who came after `when` can't have."""
        if ids := self.called(name):
            return [it for it in ids if self.pupils[it].since <= when] or ids
        pupil = self.aliases.get(alias_key(name), Alias()).pupil
        return [pupil if pupil in self.register else OUTSIDER] if pupil else []

    def without_known(self, names: list[str]) -> list[str]:
        """So that pasting the whole register again adds only the newcomers."""
        seen: Counter[str] = Counter()
        fresh = []
        for name in names:
            seen[name_key(name)] += 1
            if seen[name_key(name)] > len(self.called(name)):
                fresh.append(name)
        return fresh

    def renaming(self, id: str, name: str) -> "SchoolClass":
        """The edit. With no name it removes them. Results under the old name stay theirs."""
        old = self.pupils[id]
        aliases = {alias_key(old.name): Alias(id)} if self.called(old.name) == [id] else {}
        return SchoolClass(pupils={id: old._replace(name=name)}, aliases=aliases)

    @property
    def stamp(self) -> int:
        pupils, aliases = self.pupils.values(), self.aliases.values()
        return max([self.title.at, *(it.at for it in pupils), *(it.at for it in aliases)])

    def edited(self, edit: "SchoolClass", at: int) -> "SchoolClass":
        return SchoolClass(
            edit.title._replace(at=at) if edit.name else self.title,
            stamped(self.pupils, edit.pupils, at),
            stamped(self.aliases, edit.aliases, at),
        )

    def reverse_of(self, edit: "SchoolClass") -> "SchoolClass":
        return SchoolClass(
            self.title if edit.name else Title(),
            {id: self.pupils.get(id, Pupil()) for id in edit.pupils},
            {key: self.aliases.get(key, Alias()) for key in edit.aliases},
        )

    def merged(self, other: "SchoolClass") -> "SchoolClass":
        return SchoolClass(
            max(self.title, other.title, key=lambda it: it.at),
            latest_of(self.pupils, other.pupils),
            latest_of(self.aliases, other.aliases),
        )
