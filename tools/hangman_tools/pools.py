"""The word pools, as the tools and tests read them."""

from hangman.shipped_pools import alphabet_of, editions, pool_files

__all__ = ["alphabet_of", "editions", "pool_files"]
