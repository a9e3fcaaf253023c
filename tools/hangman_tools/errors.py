"""Turning failures into one clear line, and the exit status 2."""

import io
import os
import sys
import traceback
from collections.abc import Callable

from hangman.engine.errors import InputError


class ToolError(Exception):
    """A failure that the person at the terminal can act on."""


def harmless(text: str) -> str:
    """On one line, with nothing that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def run_command(command: Callable[[], int]) -> int:
    """No failure may exit with 0 or 1, since those are verdicts of `verify`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = command()
        sys.stdout.flush()
        return status
    except (ToolError, InputError) as error:
        print(f"hangman: {harmless(str(error))}", file=sys.stderr)
    except BrokenPipeError:
        # Python flushes again on its way out, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(harmless(f"hangman: {place}{error.strerror or error}"), file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except Exception:
        traceback.print_exc()
    return 2
