"""A game on this screen: dealing it, and running it."""
