"""Games that can be picked up again."""
