"""A list on paper, for pupils with no device."""
