"""A pupil doing homework, and the link that hands it in."""
