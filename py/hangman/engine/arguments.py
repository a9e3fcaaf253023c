"""Refusing a wrong argument to the public API. Only programmers read this, so it is in English."""

from hangman.engine.errors import InputError


def require(value: object, kind: type, name: str) -> None:
    # To Python a bool is an int, but nobody means one as a number.
    if type(value) is not kind and (
        (kind is int and type(value) is bool) or not isinstance(value, kind)
    ):
        raise InputError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}.")
