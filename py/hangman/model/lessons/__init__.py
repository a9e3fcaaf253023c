"""A lesson as data: its words and choices, pupils’ attempts, the grid, and their links."""
