"""The switch that says “Tell me the best letter”."""
