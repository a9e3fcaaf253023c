"""Going back over a finished game: the words at each guess, and the solver’s view of it."""
