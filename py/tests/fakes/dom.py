"""Just enough of a document: elements, form controls, and which of them can be seen."""

from html.parser import HTMLParser

_VOID = {"br", "hr", "img", "input", "link", "meta"}
_NEVER_SHOWN = {"head", "noscript", "script", "template"}
FIELDS = ("input", "select", "textarea")


class Element:
    """`shown` is the Node that a view last gave it."""

    def __init__(self, tag, attributes=(), parent=None):
        self.tag, self.attributes, self.parent = tag, dict(attributes), parent
        self.children, self.shown = [], None
        self.checked, self._value = "checked" in self.attributes, None

    def __repr__(self):
        return f"<{self.tag} {self.attributes}>"

    def get(self, name):
        return self.attributes.get(name, "")

    def copy(self, parent=None):
        twin = Element(self.tag, self.attributes, parent)
        twin.children = [it if isinstance(it, str) else it.copy(twin) for it in self.children]
        return twin

    def walk(self, skips=None):
        """It and all that it holds, in order, but for the branches that `skips` picks."""
        waiting = [self]
        while waiting:
            element = waiting.pop()
            if not (isinstance(element, str) or (skips and skips(element))):
                yield element
                waiting += reversed(element.children)

    def lineage(self):
        element = self
        while element:
            yield element
            element = element.parent

    def nearest(self, attribute):
        return next((it for it in self.lineage() if attribute in it.attributes), None)

    def text(self, skips=None):
        if skips and skips(self):
            return ""
        return "".join(it if isinstance(it, str) else it.text(skips) for it in self.children)

    @property
    def form(self):
        return next((it for it in self.lineage() if it.tag == "form"), None)

    @property
    def options(self):
        return [it for it in self.walk() if it.tag == "option"]

    @property
    def is_tickable(self):
        return self.get("type") in ("checkbox", "radio")

    @property
    def is_text_field(self):
        return self.tag == "textarea" or (self.tag == "input" and self.get("type") in ("", "text"))

    @property
    def is_disabled(self):
        return any(it.attributes.keys() & {"disabled", "inert"} for it in self.lineage())

    @property
    def value(self):
        if self.tag == "select":
            options = self.options
            if self._value is None:
                usual = [it for it in options if "selected" in it.attributes] or options
                return usual[0].value if usual else ""
            return self._value if any(it.value == self._value for it in options) else ""
        if self._value is not None:
            return self._value
        return self.attributes.get("value", "on" if self.is_tickable else self.text())

    @value.setter
    def value(self, value):
        self._value = value

    def set_checked(self, is_on):
        if is_on and self.get("type") == "radio":
            for other in self.form.walk():
                if other.get("name") == self.get("name"):
                    other.checked = False
        self.checked = is_on

    def form_fields(self):
        """What FormData gives for its form."""
        return {
            it.get("name"): it.value
            for it in (self.form.walk() if self.form else ())
            if it.tag in FIELDS and it.get("name") and it.get("type") != "file"
            if (it.checked or not it.is_tickable) and not it.is_disabled
        }


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = Element("document")

    def handle_starttag(self, tag, attributes):
        element = Element(tag, ((name, value or "") for name, value in attributes), self.open)
        self.open.children.append(element)
        if tag not in _VOID:
            self.open = element

    def handle_endtag(self, tag):
        if tag not in _VOID:
            assert tag == self.open.tag, f"</{tag}> closes {self.open}"
            if tag in ("svg", "script"):
                self.open.children = []  # large, and no test reads them
            self.open = self.open.parent

    def handle_data(self, data):
        self.open.children.append(data)


def parse(html):
    parser = _Parser()
    parser.feed(html)
    return parser.open


def hiding_rule(root, body, game):
    """What the style sheet hides in this state, as a test of one element. Details count as open."""
    screen, is_in_room = game.get("data-screen"), "data-room" in body.attributes
    classes = {"failure", "loading", "outside-room" if is_in_room else "inside-room"}
    ids = set() if screen == "play" else {"beneath"}
    classes.add("not-for-kids" if root.get("data-kids") else "for-kids")
    if root.get("data-kids") == "child":
        classes.add("not-for-a-child")
    if screen not in ("play", "friend", "room"):
        classes.add("rail")

    def is_hidden(element):
        attributes = element.attributes
        return (
            "hidden" in attributes
            or element.tag in _NEVER_SHOWN
            or attributes.get("id") in ids
            or (attributes.get("class") == "spelling" and not element.nearest("data-spelling"))
            or not classes.isdisjoint(attributes.get("class", "").split())
        )

    return is_hidden
