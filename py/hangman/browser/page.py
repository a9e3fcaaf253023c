"""Making the page match a View, touching only what changed."""

from dataclasses import dataclass, field
from typing import Any

import js

from hangman.text import Language, Text
from hangman.ui.views.markup import Attribute, Node, View, translated

_SVG = "http://www.w3.org/2000/svg"
_FIELDS = ("INPUT", "SELECT", "TEXTAREA")
_SVG_TAGS = {"svg", "path", "rect", "text"}


@dataclass
class _Mounted:
    """A DOM node and what it was last made to show."""

    element: Any
    shown: Node | str
    children: list["_Mounted"] = field(default_factory=list)


def _can_become(old: Node | str, new: Node | str) -> bool:
    if isinstance(old, str) or isinstance(new, str):
        return isinstance(old, str) and isinstance(new, str)
    return old.tag == new.tag and old.attributes.get("key") == new.attributes.get("key")


class Page:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._roots: dict[str, _Mounted] = {}

    def show(self, view: View) -> None:
        for name, mounted in self._roots.items():
            # What no feature shows any more is emptied, so nothing stale stays in the page.
            if name not in view and mounted.children and isinstance(mounted.shown, Node):
                self._update(mounted, mounted.shown._replace(children=()))
        for name, node in view.items():
            if name not in self._roots:
                self._roots[name] = _Mounted(js.document.getElementById(name), Node("", {}, None))
            self._update(self._roots[name], node)

    def put_controls_back(self) -> None:
        """After the player changes a control: if the app didn't take the change, undo it."""
        waiting = list(self._roots.values())
        while waiting:
            mounted = waiting.pop()
            waiting += mounted.children
            if isinstance(mounted.shown, Node):
                for name in mounted.shown.attributes.keys() & {"checked", "value"}:
                    self._set(mounted.element, name, mounted.shown.attributes[name])

    def _set(self, element: Any, name: str, value: Attribute) -> None:
        if name == "key":
            return
        if isinstance(value, Text):
            value = self._language.say(value)
        if name.startswith("--"):
            element.style.setProperty(name, str(value))
        elif name == "first-value":  # unlike a value, it gives way to what is typed
            element.setAttribute("value", str(value))
        elif name == "checked" or (name == "value" and element.tagName in _FIELDS):
            if getattr(element, name) != value:  # or a letter being composed would be cut short
                setattr(element, name, value)
        elif isinstance(value, bool) and name.startswith("aria-"):
            element.setAttribute(name, str(value).lower())
        elif value is None or value is False:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, "" if value is True else str(value))

    def _create(self, child: Node | str) -> _Mounted:
        if isinstance(child, str):
            return _Mounted(js.document.createTextNode(child), child)
        if child.tag in _SVG_TAGS:
            element = js.document.createElementNS(_SVG, child.tag)
        else:
            element = js.document.createElement(child.tag)
        mounted = _Mounted(element, Node(child.tag, {}, ()))
        self._update(mounted, child)
        return mounted

    def _update_children(self, mounted: _Mounted, children: list[Node | str]) -> None:
        for index, child in enumerate(children):
            if index == len(mounted.children):
                mounted.children.append(self._create(child))
                mounted.element.append(mounted.children[index].element)
            elif _can_become(mounted.children[index].shown, child):
                self._update(mounted.children[index], child)
            else:
                stale, mounted.children[index] = mounted.children[index], self._create(child)
                stale.element.replaceWith(mounted.children[index].element)
        while len(mounted.children) > len(children):
            mounted.children.pop().element.remove()

    def _update(self, mounted: _Mounted, new: Node | str) -> None:
        old, mounted.shown = mounted.shown, new
        if old is new or old == new:
            return
        if isinstance(old, str) or isinstance(new, str):
            mounted.element.data = new
            return
        if new.children is not None:
            if old.children is None:
                mounted.element.replaceChildren()  # whatever the HTML showed while Python loaded
            self._update_children(mounted, translated(new.children, self._language))
        if old.attributes == new.attributes and "value" not in new.attributes:
            return
        for name in old.attributes.keys() - new.attributes.keys():
            self._set(mounted.element, name, None)
        for name, value in new.attributes.items():
            # A select's value must be set again whenever its options change.
            is_stale = name == "value" and old.children != new.children
            if is_stale or name not in old.attributes or old.attributes[name] != value:
                self._set(mounted.element, name, value)
