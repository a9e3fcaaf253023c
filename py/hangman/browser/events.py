"""Turning DOM events into the app's actions.

An element names its action in data-action (click), data-change, data-input, data-submit,
data-drop, data-enter (that key) or data-long-paste, so the page needs no handler of its own.
"""

from typing import Any

import js
from pyodide.ffi import create_proxy

from hangman.browser.interop import listen, present
from hangman.browser.page import Page
from hangman.ui.app import App
from hangman.ui.keyboard import KeyPress
from hangman.ui.ports import DROP_ANYWHERE, Event, Upload

_TYPING_FIELDS = "select, textarea, input:not([type=checkbox], [type=radio], [type=file])"
# A text box takes long to lay out more characters than this.
_LONG_PASTE = 20_000
_CLOCK_MS = 10_000
_MODIFIERS = ("Shift", "Alt", "AltGraph", "Control", "CapsLock")


def _nearest(event: Any, selector: str) -> Any:
    return present(event.target.closest(selector)) if hasattr(event.target, "closest") else None


def _fields(element: Any) -> dict[str, str]:
    form = present(element.closest("form"))
    entries = js.FormData.new(form).entries() if form else ()
    return {name: value for name, value in entries if isinstance(value, str)}


def _data_value(element: Any) -> str:
    return present(element.getAttribute("data-value")) or ""


def _purpose(event: Any) -> str:
    """What a click would do, if it is on a button. All the rack's keys count as one."""
    control = _nearest(event, "button, [data-action]")
    if control is None:
        return ""
    if control.matches(".key"):
        return "key"
    return " ".join(str(control.getAttribute(name)) for name in ("data-action", "data-value"))


def _uploads(files: Any) -> list[Upload]:
    return [_upload(files.item(at)) for at in range(files.length)] if present(files) else []


def _upload(file: Any) -> Upload:
    async def read() -> bytes:
        return bytes((await file.arrayBuffer()).to_bytes())

    return Upload(file.name, file.size, read)


class Events:
    def __init__(self, app: App, page: Page) -> None:
        self._app = app
        self._page = page
        self._is_pointing = False
        self._dead_key = ""
        self._last_click = ""
        self._word_input = js.document.getElementById("word-input")

    def connect(self, other_tabs: Any) -> None:
        app = self._app
        for name in (
            "pointerdown",
            "click",
            "change",
            "input",
            "submit",
            "keydown",
            "dragover",
            "drop",
            "paste",
        ):
            listen(js.document, name, getattr(self, f"_on_{name}"))
        listen(js.window, "popstate", lambda _: app.address_changed())
        listen(js.window, "storage", lambda event: app.storage_changed(present(event.key) or ""))
        listen(other_tabs, "message", lambda event: app.storage_changed(str(event.data)))
        listen(js.document, "visibilitychange", lambda _: app.look_at_the_clock())
        js.setInterval(create_proxy(app.look_at_the_clock), _CLOCK_MS)
        listen(js.window, "pagehide", lambda _: app.closing())

    def _on_pointerdown(self, event: Any) -> None:
        self._is_pointing = True
        if event.target == self._word_input:
            self._word_input.inputMode = "none" if event.pointerType == "touch" else "text"

    def _is_stray(self, event: Any) -> bool:
        """A double click's second half, on whatever the first has moved under the pointer."""
        first, self._last_click = self._last_click, _purpose(event)
        return bool(event.detail > 1 and first and first != self._last_click)

    def _on_click(self, event: Any) -> None:
        if self._is_stray(event):
            event.preventDefault()
            self._word_input.blur()
            self._last_click = "stray"  # so is a third click
        elif event.target == self._word_input:
            if self._word_input.inputMode == "none":
                self._app.act("play:spell", Event())
        elif key := _nearest(event, "[data-type]"):
            self._type(key)
        elif control := _nearest(event, "[data-action]"):
            if control.tagName == "A" and (event.ctrlKey or event.metaKey or event.shiftKey):
                return  # the player wants a new tab
            event.preventDefault()
            self._app.act(control.dataset.action, Event(_data_value(control), _fields(control)))

    def _type(self, key: Any) -> None:
        """Into the field of the key's own form, or else into the game's."""
        form = present(key.closest("form"))
        field = form.querySelector("input") if form else self._word_input
        text, typed = field.value, key.dataset.type
        field.value = text[:-1] if typed == "back" else text + typed
        if field != self._word_input:
            field.focus()  # so that a real keyboard goes on from there

    def _on_change(self, event: Any) -> None:
        if holder := _nearest(event, "[data-change]"):
            control = event.target
            files = _uploads(getattr(control, "files", None))
            file = files[0] if files else None
            is_off = control.type == "checkbox" and not control.checked
            value = "" if is_off or file else control.value
            given = Event(value, _fields(control), file, _data_value(holder), tuple(files[1:]))
            self._app.act(holder.dataset.change, given)
            if file:
                control.value = ""  # so that picking the same file again counts
            elif self._is_pointing and control.tagName == "SELECT":
                control.blur()  # so that the next letter typed is a guess, and not another choice
            self._page.put_controls_back()

    def _on_input(self, event: Any) -> None:
        if holder := _nearest(event, "[data-input]"):
            given = Event(event.target.value, _fields(holder), subject=_data_value(holder))
            self._app.act(holder.dataset.input, given)

    def _on_paste(self, event: Any) -> None:
        if field := _nearest(event, "[data-long-paste]"):
            text = event.clipboardData.getData("text/plain")
            if len(text) > _LONG_PASTE:
                event.preventDefault()
                self._app.act(field.dataset.longPaste, Event(text))

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        self._app.act(event.target.dataset.submit, Event(fields=_fields(event.target)))

    def _on_dragover(self, event: Any) -> None:
        if "Files" in event.dataTransfer.types:
            event.preventDefault()

    def _on_drop(self, event: Any) -> None:
        if files := _uploads(event.dataTransfer.files):
            event.preventDefault()  # or the browser would leave the game to show the file
            screen = present(js.document.querySelector("[data-drop]:not([hidden])"))
            action = screen.dataset.drop if screen else DROP_ANYWHERE
            self._app.act(action, Event(file=files[0], other_files=tuple(files[1:])))

    def _on_keydown(self, event: Any) -> None:
        key = getattr(event, "key", None)  # autofill sends keydown events with no key
        if not key or event.isComposing:
            return
        self._is_pointing = False
        in_field = bool(_nearest(event, _TYPING_FIELDS))
        if event.repeat and (key == "Enter" or (len(key) == 1 and not in_field)):
            event.preventDefault()  # a held Enter must not skip the ending
        elif key == "Escape" and event.target == self._word_input:
            self._app.act("play:stop-spelling", Event())
        elif key == "Enter" and (field := _nearest(event, "[data-enter]")):
            event.preventDefault()
            self._app.act(field.dataset.enter, Event(_data_value(field)))
        elif key == "Enter" and not _nearest(event, "a, button, input, select, summary, textarea"):
            if onward := present(js.document.querySelector("#stage:not([hidden]) #onward")):
                event.preventDefault()
                onward.click()
        elif not in_field:
            command, alt_graph = event.ctrlKey or event.metaKey, event.getModifierState("AltGraph")
            dead_key = self._dead_key
            press = KeyPress(key, command, event.altKey, alt_graph, bool(dead_key), dead_key)
            if key == "Dead":
                held = "Alt+" * (event.altKey or alt_graph) + "Shift+" * event.shiftKey
                self._dead_key = held + (event.code or key)
            elif key not in _MODIFIERS:
                self._dead_key = ""
            if self._app.press(press):
                event.preventDefault()
