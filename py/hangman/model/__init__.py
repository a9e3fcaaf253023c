"""Games, settings and word lists as values, and the rules for making them. No storage."""
