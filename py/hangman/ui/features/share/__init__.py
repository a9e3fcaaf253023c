"""Sharing how a game went."""
