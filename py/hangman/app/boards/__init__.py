"""Private boards and links. Loaded on first use."""
