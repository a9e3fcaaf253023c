"""Downloading a game's record, and checking one."""
