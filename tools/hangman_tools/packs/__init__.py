"""The category packs that are made by program."""
