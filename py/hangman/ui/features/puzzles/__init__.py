"""Puzzles: Evil with all its words in sight, the ladder, today's, and the archive."""
