"""Online rooms in the page. Loaded on the first Host or Join."""
