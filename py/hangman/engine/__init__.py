"""The rules of the game. No I/O, and nothing but the standard library."""
