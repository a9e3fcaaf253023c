"""The secret's field, what is said about it, and its link."""

from typing import NamedTuple

from hangman.engine.secret import shape_of
from hangman.model.challenge import Challenge
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.word_list import WordList
from hangman.text import Readable
from hangman.ui.features.secret_form.secret import Secret
from hangman.ui.views import wording
from hangman.ui.views.links import link_box
from hangman.ui.views.markup import Node, View, fill, h, marked, remembered

SECRET_INPUT = "secret-input"
# It is masked by CSS, since a password field would invite password managers to save it. These
# keep them away all the same, along with spelling checkers that send text to a server.
_PRIVATE = {
    "autocomplete": "off",
    "autocapitalize": "none",
    "autocorrect": "off",
    "spellcheck": "false",
    "writingsuggestions": "false",
    "data_1p_ignore": "true",
    "data_lpignore": "true",
    "data_bwignore": "true",
    "data_form_type": "other",
    "data_gramm": "false",
}


class FormState(NamedTuple):
    # Each secret gets a new field, because an old one's undo history would bring the last back.
    generation: int = 0
    is_peeking: bool = False
    is_invited: bool = False
    note: Readable = ""
    error: Readable = ""
    secret: Secret | None = None
    # The site's address, once a link has been asked for. The link then follows the form.
    link_to: str = ""


def _link(site: str, secret: Secret, rules: RuleChoice) -> Node:
    rules = rules._replace(lives=rules.for_shape(shape_of(secret.entry.word)).lives)
    entries = (secret.entry._replace(description=secret.category),)
    challenge = Challenge(WordList(alphabet=secret.alphabet, rules=rules, entries=entries))
    return link_box(f"{site}#{challenge.fragment}")


@remembered
def form_view(state: FormState, rules: RuleChoice) -> View:
    field = h(
        "input",
        id=SECRET_INPUT,
        data_testid=SECRET_INPUT,
        key=state.generation,
        name="secret",
        type="text",
        data_masked=not state.is_peeking,
        aria_invalid=bool(state.error),
        aria_describedby="secret-note secret-error",
        **_PRIVATE,
    )
    link = _link(state.link_to, state.secret, rules) if state.link_to and state.secret else None
    return {
        "secret-field": fill(field),
        "peek": marked(aria_pressed=state.is_peeking),
        "secret-note": fill("" if state.error else state.note),
        "secret-error": fill(state.error),
        "join-form": marked(data_invited=state.is_invited),
        "name-input": marked(data_testid="name-input"),
        "challenge": fill(link),
        "friend-rules": fill(wording.rules_line(rules)),
    }
