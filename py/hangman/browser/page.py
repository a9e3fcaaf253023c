"""Making the page match a View, touching only what changed."""

from dataclasses import dataclass, field
from typing import Any

import js

from hangman.app.markup import Attribute, Child, Node, View

_SVG = "http://www.w3.org/2000/svg"
_FIELDS = ("INPUT", "SELECT", "TEXTAREA")
_SVG_TAGS = {"svg", "path", "rect", "text"}


@dataclass
class _Mounted:
    """A DOM node and what it was last made to show."""

    element: Any
    shown: Child
    children: list["_Mounted"] = field(default_factory=list)


def _set(element: Any, name: str, value: Attribute) -> None:
    if name == "key":
        return
    if name.startswith("--"):
        element.style.setProperty(name, str(value))
    elif name == "checked" or (name == "value" and element.tagName in _FIELDS):
        setattr(element, name, value)
    elif isinstance(value, bool) and name.startswith("aria-"):
        element.setAttribute(name, str(value).lower())
    elif value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else str(value))


def _create(child: Child) -> _Mounted:
    if isinstance(child, str):
        return _Mounted(js.document.createTextNode(child), child)
    is_svg = child.tag in _SVG_TAGS
    element = (
        js.document.createElementNS(_SVG, child.tag)
        if is_svg
        else js.document.createElement(child.tag)
    )
    mounted = _Mounted(element, Node(child.tag, {}, ()))
    _update(mounted, child)
    return mounted


def _can_become(old: Child, new: Child) -> bool:
    if isinstance(old, str) or isinstance(new, str):
        return isinstance(old, str) and isinstance(new, str)
    return old.tag == new.tag and old.attributes.get("key") == new.attributes.get("key")


def _update_children(mounted: _Mounted, children: tuple[Child, ...]) -> None:
    for index, child in enumerate(children):
        if index == len(mounted.children):
            mounted.children.append(_create(child))
            mounted.element.append(mounted.children[index].element)
        elif _can_become(mounted.children[index].shown, child):
            _update(mounted.children[index], child)
        else:
            stale, mounted.children[index] = mounted.children[index], _create(child)
            stale.element.replaceWith(mounted.children[index].element)
    while len(mounted.children) > len(children):
        mounted.children.pop().element.remove()


def _update(mounted: _Mounted, new: Child) -> None:
    old, mounted.shown = mounted.shown, new
    if old is new or old == new:
        return
    if isinstance(old, str) or isinstance(new, str):
        mounted.element.data = new
        return
    if new.children is not None:
        if old.children is None:
            mounted.element.replaceChildren()  # whatever the HTML showed while Python loaded
        _update_children(mounted, new.children)
    if old.attributes == new.attributes and "value" not in new.attributes:
        return
    for name in old.attributes.keys() - new.attributes.keys():
        _set(mounted.element, name, None)
    for name, value in new.attributes.items():
        # A select's value must be set again whenever its options change.
        is_stale = name == "value" and old.children != new.children
        if is_stale or name not in old.attributes or old.attributes[name] != value:
            _set(mounted.element, name, value)


class Page:
    def __init__(self) -> None:
        self._roots: dict[str, _Mounted] = {}

    def show(self, view: View) -> None:
        for name, mounted in self._roots.items():
            # What no feature shows any more is emptied, so nothing stale stays in the page.
            if name not in view and mounted.children and isinstance(mounted.shown, Node):
                _update(mounted, mounted.shown._replace(children=()))
        for name, node in view.items():
            if name not in self._roots:
                self._roots[name] = _Mounted(js.document.getElementById(name), Node("", {}, None))
            _update(self._roots[name], node)
