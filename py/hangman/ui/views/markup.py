"""A description of page content. Text only ever becomes text nodes, so it can't become markup."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from hangman.model.offer import Offer
from hangman.text import Language, Readable, Text, tr

Attribute: TypeAlias = Readable | int | bool | None
Child: TypeAlias = "Node | Readable"
F = TypeVar("F", bound=Callable[..., object])


class Node(NamedTuple):
    """With `children` None, whatever the element holds is left alone."""

    tag: str
    attributes: dict[str, Attribute]
    children: tuple[Child, ...] | None


# What should be in, or on, each element of the page, by id.
View: TypeAlias = dict[str, Node]


@cache
def _html_name(name: str) -> str:
    """`class_` is class, `aria_label` is aria-label, and `css_cells` is the variable --cells."""
    return name.rstrip("_").replace("css_", "--").replace("_", "-")


def _named(attributes: dict[str, Attribute]) -> dict[str, Attribute]:
    return {_html_name(name): value for name, value in attributes.items()}


def h(tag: str, *children: "Child | None", **attributes: Attribute) -> Node:
    """An element. One whose `key` changes is made afresh, which restarts its animation."""
    return Node(tag, _named(attributes), tuple(filter(None, children)))


def fill(*children: "Child | None", **attributes: Attribute) -> Node:
    """The contents of an element that is already in the page."""
    return Node("", _named(attributes), tuple(filter(None, children)))


def marked(**attributes: Attribute) -> Node:
    """Only the attributes of an element that is already in the page."""
    return Node("", _named(attributes), None)


def button(label: Child, action: str, value: str = "", **attributes: Attribute) -> Node:
    return h("button", label, type="button", data_action=action, data_value=value, **attributes)


def offer_button(offer: Offer, **attributes: Attribute) -> Node:
    return button(offer.label, offer.action, offer.value, **attributes)


def menu(label: Text, about: str, *buttons: Node) -> Node:
    """Buttons that are one tap away. Opening one menu closes any other."""
    summary = h("summary", label, aria_label=tr("{action}: {name}", action=label, name=about))
    return h("details", summary, h("div", *buttons, class_="buttons"), class_="menu", name="menu")


def number(value: int) -> Text:
    """With its thousands set apart as the reader's language does it."""
    return Text("{0}", (("0", value),))


def options(choices: Iterable[tuple[str, Readable]]) -> list[Node]:
    return [h("option", label, value=value) for value, label in choices]


def table(headings: Iterable[Readable], rows: Iterable[Node]) -> Node:
    head = h("tr", *(h("th", heading, scope="col") for heading in headings))
    return h("table", h("thead", head), h("tbody", *rows))


def translated(children: Iterable[Child], language: Language) -> list["Node | str"]:
    """Each Text replaced by its strings, and by any elements that it holds."""
    parts: list[Any] = []
    for child in children:
        parts += language.parts(child) if isinstance(child, Text) else [child]
    return parts


def remembered(view: F) -> F:
    """For a pure function: the same arguments as last time give the same object, unbuilt."""
    last: list[tuple[object, object]] = []

    def recall(*arguments: object) -> object:
        if not last or last[0][0] != arguments:
            last[:] = [(arguments, view(*arguments))]
        return last[0][1]

    return cast(F, recall)
