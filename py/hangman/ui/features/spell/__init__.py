"""Spell it: hear a word, or read its clue, and type it."""
