"""Working out how a list is laid out: its separators, headings and columns."""
