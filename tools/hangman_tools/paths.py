"""Where the project's files are, in a checkout or in an installed wheel."""

import os
import sys
from pathlib import Path

import hangman
from hangman import shipped_pools

TOOLS = Path(__file__).resolve().parent
PACKAGE = Path(hangman.__file__).resolve().parent
PROJECT = TOOLS / "project" if (TOOLS / "project").is_dir() else TOOLS.parent.parent
SITE = PROJECT / "site"
WORDLISTS = shipped_pools.WORDLISTS
API_DOC = PROJECT / "docs/python.md"
LOCKS = TOOLS / "locks"


def cache() -> Path:
    """Downloads and builds stay inside the environment, where there is one to write to."""
    if chosen := os.environ.get("HANGMAN_CACHE"):
        folder = Path(chosen).resolve()
    elif sys.prefix != sys.base_prefix and os.access(sys.prefix, os.W_OK):
        folder = Path(sys.prefix) / "hangman-cache"
    else:
        folder = Path.home() / ".cache" / "honest-hangman"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
