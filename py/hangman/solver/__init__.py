"""Exact search: the fewest misses of best play, and the Perfect host."""
