"""The real index.html in memory, made to match each View as `hangman.browser.page` does."""

from fakes.dom import FIELDS, Element, hiding_rule
from hangman.text import Text
from hangman.ui.views.markup import Node, translated


def _can_become(element, node):
    if isinstance(element, str) or isinstance(node, str):
        return False
    return (element.tag, element.shown.attributes.get("key")) == (
        node.tag,
        node.attributes.get("key"),
    )


class Page:
    def __init__(self, template, language):
        self.root, self._language = template.copy(), language
        self._fixed = {it.get("id"): it for it in self.root.walk() if it.get("id")}
        self._roots = {}

    def by_id(self, name):
        fixed = self._fixed.get(name)
        if fixed and self.holds(fixed):
            return fixed
        return next((it for it in self.root.walk() if it.get("id") == name), None)

    def holds(self, element):
        return all(it in it.parent.children for it in element.lineage() if it.parent)

    @property
    def is_hidden(self):
        return hiding_rule(*(self._fixed[name] for name in ("root", "body", "game")))

    def shows(self, element):
        return self.holds(element) and not any(map(self.is_hidden, element.lineage()))

    def show(self, view):
        for name, element in self._roots.items():
            if name not in view and element.shown.children:
                self._update(element, element.shown._replace(children=()))
        for name, node in view.items():
            if name not in self._roots:
                found = self.by_id(name)
                assert found, f"A view names #{name}, which the page lacks"
                self._roots[name], found.shown = found, Node("", {}, None)
            self._update(self._roots[name], node)

    def put_controls_back(self):
        """After a change, each control that a view sets shows what the view says."""
        for element in self.root.walk():
            if element.shown:
                for name in element.shown.attributes.keys() & {"checked", "value"}:
                    self._set(element, name, element.shown.attributes[name])

    def _set(self, element, name, value):
        if isinstance(value, Text):
            value = self._language.say(value)
        if name == "checked":
            element.set_checked(bool(value))
        elif name == "first-value":
            element.attributes["value"] = value
        elif name == "value" and element.tag in FIELDS:
            element.value = "" if value is None else str(value)
        elif isinstance(value, bool) and name.startswith("aria-"):
            element.attributes[name] = str(value).lower()
        elif value is None or value is False:
            element.attributes.pop(name, None)
        elif name != "key":
            element.attributes[name] = "" if value is True else str(value)

    def _update(self, element, new):
        old, element.shown = element.shown, new
        if old is new or old == new:
            return
        if new.children is not None:
            kept = [] if old.children is None else element.children
            element.children = [
                self._child(element, kept[index] if index < len(kept) else "", child)
                for index, child in enumerate(translated(new.children, self._language))
            ]
        for name in old.attributes.keys() - new.attributes.keys():
            self._set(element, name, None)
        for name, value in new.attributes.items():
            is_stale = name == "value" and old.children != new.children
            if is_stale or name not in old.attributes or old.attributes[name] != value:
                self._set(element, name, value)

    def _child(self, parent, element, node):
        if isinstance(node, str):
            return node
        if not _can_become(element, node):
            element = Element(node.tag, parent=parent)
            element.shown = Node(node.tag, {}, ())
        self._update(element, node)
        return element
