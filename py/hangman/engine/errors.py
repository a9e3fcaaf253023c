"""The errors that a player is meant to read."""

from hangman.text import Readable, Text


class InputError(ValueError):
    """Something typed, stored or received can't be used. The message names the cause."""

    @property
    def text(self) -> Readable:
        """The message, for the page to translate. `str` gives it in English."""
        return self.args[0] if self.args and isinstance(self.args[0], Text) else str(self)


class AlphabetError(InputError):
    """The text has a character that no key of the alphabet reveals."""
