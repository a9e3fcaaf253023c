"""The screen on which players are chosen, added, renamed and removed."""
