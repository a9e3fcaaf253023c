"""A description of page content. Text only ever becomes text nodes, so it can't become markup."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

Attribute: TypeAlias = str | int | bool | None
Child: TypeAlias = "Node | str"


class Node(NamedTuple):
    """With `children` None, whatever the element holds is left alone."""

    tag: str
    attributes: dict[str, Attribute]
    children: tuple[Child, ...] | None


# What should be in, or on, each element of the page, by id.
View: TypeAlias = dict[str, Node]


def _named(attributes: dict[str, Attribute]) -> dict[str, Attribute]:
    """`class_` is class, `aria_label` is aria-label, and `css_cells` is the variable --cells."""
    return {
        name.rstrip("_").replace("css_", "--").replace("_", "-"): value
        for name, value in attributes.items()
    }


def h(tag: str, *children: "Child | None", **attributes: Attribute) -> Node:
    """An element. One whose `key` changes is made afresh, which restarts its animation."""
    return Node(tag, _named(attributes), tuple(child for child in children if child))


def fill(*children: "Child | None", **attributes: Attribute) -> Node:
    """The contents of an element that is already in the page."""
    return h("", *children, **attributes)


def marked(**attributes: Attribute) -> Node:
    """Only the attributes of an element that is already in the page."""
    return Node("", _named(attributes), None)


def button(label: Child, action: str, value: str = "", **attributes: Attribute) -> Node:
    return h("button", label, type="button", data_action=action, data_value=value, **attributes)


def options(choices: Iterable[tuple[str, str]]) -> list[Node]:
    return [h("option", label, value=value) for value, label in choices]


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
