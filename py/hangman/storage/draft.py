"""The editor's unsaved form, kept in the tab so that a reload loses nothing typed."""

from typing import NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.fields import Json, required
from hangman.model.rule_choice import RuleChoice
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask

DRAFT = "draft"
_TEXT_FIELDS = ("board_id", "name", "alphabet", "text")


class Draft(NamedTuple):
    list_id: str
    name: str = ""
    alphabet: str = ""
    text: str = ""
    rules: RuleChoice = RuleChoice()


def _parse(data: Json) -> Draft:
    saved = unmask(data)
    list_id, name, alphabet, text = (required(saved, key, str) for key in _TEXT_FIELDS)
    lives = required(saved, "lives", str)
    rules = RuleChoice.from_json(saved | {"lives": int(lives) if lives.isdecimal() else None})
    return Draft(list_id, name, alphabet, text, rules)


def read_draft(tab: Documents) -> Draft | None:
    return tab.read(DRAFT, _parse)


def write_draft(tab: Documents, draft: Draft, entropy: Entropy) -> None:
    saved = dict(zip(_TEXT_FIELDS, draft, strict=False)) | draft.rules.to_json()
    tab.write(DRAFT, mask(saved | {"lives": str(draft.rules.lives or "")}, entropy))
