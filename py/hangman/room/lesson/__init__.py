"""The teacher's end of a live lesson."""
