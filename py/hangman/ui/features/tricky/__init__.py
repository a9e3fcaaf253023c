"""The words that a player missed, when they are due."""
