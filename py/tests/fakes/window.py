"""What a person can do to the page and see of it. Events go as in `hangman.browser.events`.

A name or a label is a whole string, or a compiled pattern to search for. `within` is an id.
"""

import asyncio

from fakes.dom import FIELDS
from fakes.loop import LOOP, settle, together
from fakes.platform import MemoryPlatform, Profile, address_of, site
from fakes.storage import Store
from hangman.ui.app import App
from hangman.ui.keyboard import KeyPress
from hangman.ui.ports import DROP_ANYWHERE, Event, Upload


def _upload(content, name):
    async def read():
        return content

    return Upload(name, len(content), read)


def _matching(wanted, named, *, or_start=False):
    named = [(" ".join(name.split()), element) for name, element in named]
    if not isinstance(wanted, str):
        return [element for name, element in named if wanted.search(name)]
    exact = [element for name, element in named if name == wanted]
    return exact or [element for name, element in named if or_start and name.startswith(wanted)]


class Window:
    """Every step runs until the app has nothing left to wait for, and returns the window."""

    def __init__(self, url="", profile=None, session=()):
        self.profile, self.session = profile or Profile(), Store(session)
        self._history, self._platform, self._queued = [], None, None
        self.open(url)

    # Coming and going.

    def open(self, url=""):
        """Enter an address in this tab, which loads the page afresh."""
        self.close()
        self._history.append(address_of(url))
        return self._load(is_reload=False)

    def reload(self):
        return self.close()._load(is_reload=True)

    def close(self):
        if self._platform and not self._platform.is_closed:
            settle(lambda: (self._app.closing(), self._platform.close()))
        return self

    def second_tab(self, url=""):
        return type(self)(url, self.profile)

    def duplicate(self):
        return type(self)(self.url, self.profile, self.session.items)

    def change_fragment(self, link):
        """Follow a link that differs from the address only after its #."""
        self._history.append(self.address._replace(fragment=link.partition("#")[2]))
        return self._do(self._app.address_changed)

    def back(self):
        self._history.pop()
        return self._do(self._app.address_changed)

    def _load(self, *, is_reload):
        platform = MemoryPlatform(self.profile, self.session, self._history, is_reload)
        self._platform, self._page, started = platform, platform.page, []

        async def start():
            self._app = app = App(platform, site()[1])
            await app.start()
            platform.on_storage = app.storage_changed

        self._do(lambda: started.append(asyncio.ensure_future(start())))
        if started[0].done():
            started[0].result()
        return self

    def _do(self, step):
        if self._queued is not None:
            self._queued.append(step)
            return self
        settle(step)
        if "reload" in self._platform.effects and not self._platform.is_closed:
            return self.reload()
        for platform in self.profile.open_pages:
            assert "Something went wrong" not in platform.page.by_id("notice").text()
        return self

    def at_once(self):
        return together(self)

    def miss_storage_events(self):
        """Like a tab that the browser has frozen in the background."""
        self._platform.on_storage = None
        return self

    def redraw(self):
        """Returns what the page did besides drawing."""
        effects, tasks = len(self._platform.effects), LOOP.tasks_made
        self._do(lambda: self._app._context.redraw())
        return self._platform.effects[effects:] + ["task"] * (LOOP.tasks_made - tasks)

    def idle(self):
        """Nobody does anything for a moment."""
        return self._do(lambda: None)

    def wait(self, seconds=5):
        """Time passes for everyone on the network."""
        for _ in range(seconds):
            self._do(self.profile.network.run)
        return self

    # Finding controls.

    def _in_sight(self, within=None):
        top = self._element(within) if within else self._page.root
        return list(top.walk(self._page.is_hidden)) if self._page.shows(top) else []

    def _element(self, name):
        element = self._page.by_id(name)
        assert element, f"There is no #{name}"
        return element

    def _buttons(self, within):
        found = (it for it in self._in_sight(within) if it.tag in ("a", "button"))

        def is_unsaid(element):
            return self._page.is_hidden(element) or element.get("aria-hidden") == "true"

        return [(it.get("aria-label") or it.text(is_unsaid), it) for it in found]

    def _fields(self, within):
        in_sight = self._in_sight(within)
        labels = {it.get("for"): it for it in in_sight if it.tag == "label" and it.get("for")}

        def name(field):
            around = (it for it in field.lineage() if it.tag == "label")
            label = labels.get(field.get("id")) or next(around, None)
            return label.text(lambda it: it.tag in FIELDS) if label else field.get("aria-label")

        return [(name(it), it) for it in in_sight if it.tag in FIELDS]

    def _one(self, wanted, named, **how):
        found = _matching(wanted, named, **how)
        assert len(found) == 1, (
            f"{len(found)} in sight called {wanted!r}, among {[name for name, _ in named]}. "
            f"Notice: {self.text('notice')!r}"
        )
        return found[0]

    def _field(self, label, within=None):
        return self._one(label, self._fields(within), or_start=True)

    def _usable(self, element):
        assert not element.is_disabled, f"{element} is disabled"
        self._platform.focused = None
        return element

    # Using them. A field's label, and a menu's option, may be given by how it starts.

    def press(self, name, within=None, nth=None):
        """A button or a link. Unless `nth` picks one, no other in sight may have its name."""
        named = self._buttons(within)
        if nth is not None and (found := _matching(name, named)):
            return self._click(found[nth])
        return self._click(self._one(name, named))

    def _click(self, element):
        self._usable(element)
        if holder := element.nearest("data-action"):
            action, value = holder.get("data-action"), holder.get("data-value")
        else:
            assert element.get("type") == "submit", f"{element} does nothing in the app"
            action, value = element.form.get("data-submit"), ""
        return self._do(lambda: self._app.act(action, Event(value, element.form_fields())))

    def _tell(self, kind, control, value, file=None):
        if holder := control.nearest(f"data-{kind}"):
            event = Event(value, control.form_fields(), file, holder.get("data-value"))
            self._app.act(holder.get(f"data-{kind}"), event)

    def _change(self, control, change):
        def step():
            change()
            self._tell("input", control, control.value)
            is_off = control.is_tickable and not control.checked
            self._tell("change", control, "" if is_off else control.value)
            if control.nearest("data-change"):
                self._page.put_controls_back()

        self._usable(control)
        return self._do(step)

    def _enter(self, field, text):
        field.value = text[: int(field.get("maxlength") or len(text))]
        self._tell("input", field, field.value)

    def fill(self, label, text, within=None):
        field = self._usable(self._field(label, within))
        assert field.is_text_field and "readonly" not in field.attributes
        return self._do(lambda: self._enter(field, text))

    def enter(self, label):
        """The Enter key, in a field that has an action for it."""
        field = self._usable(self._field(label))
        event = Event(field.get("data-value"))
        return self._do(lambda: self._app.act(field.attributes["data-enter"], event))

    def paste_long(self, label, text):
        action = self._usable(self._field(label)).attributes["data-long-paste"]
        return self._do(lambda: self._app.act(action, Event(text)))

    def choose(self, label, option, within=None):
        menu = self._field(label, within)
        chosen = self._one(option, [(it.text(), it) for it in menu.options], or_start=True)
        if chosen.value == menu.value:
            return self
        return self._change(menu, lambda: setattr(menu, "value", chosen.value))

    def tick(self, label, is_on=True, within=None):
        box = self._field(label, within)
        assert box.is_tickable
        return self if box.checked == is_on else self._change(box, lambda: box.set_checked(is_on))

    def untick(self, label, within=None):
        return self.tick(label, False, within)

    def pick(self, label, content, name="file"):
        picker = self._usable(self._field(label))
        assert picker.get("type") == "file"
        return self._do(lambda: self._tell("change", picker, "", _upload(content, name)))

    def drop(self, content, name="file", **others):
        """`others` are more files, by name."""
        [action] = [it.get("data-drop") for it in self._in_sight() if it.get("data-drop")] or [
            DROP_ANYWHERE
        ]
        more = tuple(_upload(content, name) for name, content in others.items())
        return self._do(
            lambda: self._app.act(action, Event(file=_upload(content, name), other_files=more))
        )

    def type(self, keys, **modifiers):
        """Into the page, or into a text field if the app has put the focus there."""

        def press(key):
            if self.focused and (field := self._platform.focused).is_text_field:
                self._enter(field, field.value + key)
            else:
                self._app.press(KeyPress(key, **modifiers))

        for key in keys:
            self._do(lambda key=key: press(key))
        return self

    def download(self, name, within=None):
        """Press a button that saves a file. Returns the file's name and content."""
        self._platform.saved_files.clear()
        [saved] = self.press(name, within)._platform.saved_files.items()
        return saved

    # Looking.

    def text(self, name):
        """What can be seen of the element with this id."""
        element = self._element(name)
        return element.text(self._page.is_hidden) if self._page.shows(element) else ""

    def value(self, testid):
        """The text or the value with this test id. None if it is not in sight."""
        return self._value(testid, self._in_sight())

    def folded(self, testid):
        """As a program reads it, which doesn't open the proof first."""
        return self._value(testid, self._page.root.walk())

    def _value(self, testid, elements):
        found = [it for it in elements if it.get("data-testid") == testid]
        assert len(found) < 2, f"{len(found)} elements have the test id {testid}"
        return next((it.value if it.tag in FIELDS else it.text() for it in found), None)

    def field(self, label, within=None):
        """A box's tick, a menu's option, or a field's text."""
        field = self._field(label, within)
        if field.tag == "select":
            return next((it.text() for it in field.options if it.value == field.value), None)
        return field.checked if field.is_tickable else field.value

    def buttons(self, within=None):
        """The names of the buttons and links in sight."""
        return [" ".join(name.split()) for name, _ in self._buttons(within)]

    def attribute(self, name, attribute):
        return self._element(name).attributes.get(attribute)

    def contents(self, name):
        """The elements inside this one. One that is made afresh is equal to none before it."""
        return list(self._element(name).walk())[1:]

    def source(self):
        """All that is in the page, hidden or not, and its address."""
        parts = (f"{it} {it.value if it.tag in FIELDS else ''}" for it in self._page.root.walk())
        return " ".join([self._page.root.text(), *parts, self.url])

    @property
    def focused(self):
        """The id of the element that the app has given the focus."""
        element = self._platform.focused
        return element.get("id") if element and self._page.shows(element) else None

    @property
    def address(self):
        return self._history[-1]

    @property
    def url(self):
        _, query, fragment = self.address
        return (query and f"?{query}") + (fragment and f"#{fragment}")

    @property
    def downloads(self):
        """What this page load has asked the site for, in order."""
        return self._platform.downloads

    @property
    def clipboard(self):
        return self._platform.clipboard

    @property
    def transport(self):
        """Its end of the network, for tests that cut or tamper with it."""
        return self._platform.transport

    def stored(self):
        """localStorage and sessionStorage, each with whatever the page failed to put in it."""
        return (
            self.profile.local.items | self._platform.storage.refused,
            self.session.items | self._platform.tab_storage.refused,
        )
