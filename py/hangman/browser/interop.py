"""Small bridges to JavaScript."""

from collections.abc import Callable
from typing import Any

from js import Object
from pyodide.ffi import create_proxy, jsnull, to_js


def present(value: Any) -> Any:
    """JavaScript's null arrives as jsnull; make it None."""
    return None if value is jsnull else value


def plain(value: object) -> Any:
    """Python data as plain JavaScript objects and arrays."""
    return to_js(value, dict_converter=Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], None]) -> None:
    """Listen for as long as the page lives."""
    target.addEventListener(event, create_proxy(handler))
