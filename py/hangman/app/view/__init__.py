"""What to show, as plain data. Nothing here is ever given a secret still in play."""
