"""The robot: a guesser that is a function of the public board alone."""
