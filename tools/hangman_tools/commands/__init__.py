"""What the `hangman` command does, apart from building, serving and benchmarks."""
