"""The `hangman` command. Its modules are not a public API."""
