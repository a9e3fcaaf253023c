"""A tile for each player, and the form for one."""

from typing import NamedTuple

from hangman.engine.names import MAX_NAME
from hangman.model.players import PICTURES, Player
from hangman.text import Text, tr
from hangman.ui.views.markup import Node, View, button, fill, h, remembered


class Form(NamedTuple):
    """A new player has no id."""

    id: str
    player: Player


def _tile(id: str, player: Player, is_playing: bool) -> Node:
    face = h(
        "span", h("span", player.picture, class_="icon", aria_hidden=True), h("bdi", player.name)
    )
    edit = tr("Edit: {name}", name=player.name)
    return h(
        "li",
        button(face, "whose_turn:switch", id, aria_current="true" if is_playing else None),
        button(tr("Edit"), "players:edit", id, class_="link", aria_label=edit),
        key=id,
    )


def _name_field(label: Text, id: str, name: str, value: str = "") -> Node:
    field = h(
        "input",
        id=id,
        data_testid=id,
        name=name,
        type="text",
        maxlength=MAX_NAME,
        first_value=value,
    )
    return h("label", label, field)


def _form(form: Form, is_first: bool, can_remove: bool) -> Node:
    pictures = (
        h(
            "label",
            h("input", type="radio", name="picture", value=it, checked=it == form.player.picture),
            h("span", it),
        )
        for it in PICTURES
    )
    about = tr("Each player has their own games, stickers and homework. What is here stays yours.")
    return h(
        "form",
        h("p", about) if is_first else None,
        _name_field(
            tr("Name") if form.id else tr("The new player’s name"),
            "player-input",
            "name",
            form.player.name,
        ),
        h("div", *pictures, class_="faces", role="radiogroup", aria_label=tr("Picture")),
        _name_field(tr("Your own name, if you like"), "own-name", "own") if is_first else None,
        h(
            "div",
            h("button", tr("Save") if form.id else tr("Add"), type="submit", class_="primary"),
            button(tr("Cancel"), "players:cancel") if form.id else None,
            button(tr("Remove"), "players:remove", form.id) if can_remove else None,
            class_="buttons",
        ),
        data_submit="players:save",
        autocomplete="off",
        class_="card",
        key=f"{form.id} {is_first}",
    )


@remembered
def players_view(known: tuple[tuple[str, Player], ...], playing: str, form: Form) -> View:
    return {
        "players-title": fill(tr("Who is playing?") if known else tr("Add a player")),
        "player-tiles": fill(*(_tile(id, it, id == playing) for id, it in known)),
        "player-form": fill(_form(form, not known, form.id not in ("", playing))),
    }
