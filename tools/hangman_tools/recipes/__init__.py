"""How the word files are made from their pinned sources."""
