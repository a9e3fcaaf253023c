"""One's own word lists: making, keeping, sharing and playing them."""
