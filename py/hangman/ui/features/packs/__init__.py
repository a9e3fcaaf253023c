"""The picker of category packs."""
