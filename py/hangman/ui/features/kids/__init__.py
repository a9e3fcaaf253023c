"""The children's mode."""
