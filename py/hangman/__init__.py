"""Honest Hangman."""

__version__ = "1.0.0"
