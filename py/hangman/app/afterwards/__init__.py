"""After a game: its record and its review. Loaded on first use."""
