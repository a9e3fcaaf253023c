"""The one error that a player is meant to read."""


class InputError(ValueError):
    """Something typed, stored or received can't be used. The message names the cause."""
