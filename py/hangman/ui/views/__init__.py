"""Pure view functions that several features share."""
