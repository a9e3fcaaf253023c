"""Going back over a finished game, with the solver's view of each turn."""
