"""A lesson on one big screen, with teams."""
