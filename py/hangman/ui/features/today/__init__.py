"""The word and the puzzle of each day."""
