"""The teacher's results: taking them in, the grid, and what can be made of it."""
