"""Game flow and what to show, with every effect passed in through `ports`."""
