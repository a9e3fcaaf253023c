"""The settings for the next deal."""
