"""Turning failures into one clear line."""

import sys
from collections.abc import Callable

from hangman.engine.errors import InputError


class ToolError(Exception):
    """A failure that the person at the terminal can act on."""


def run_command(command: Callable[[], int]) -> int:
    try:
        return command()
    except (ToolError, InputError) as error:
        print(f"hangman: {error}", file=sys.stderr)
    except BrokenPipeError:
        return 0
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"hangman: {place}{error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2
