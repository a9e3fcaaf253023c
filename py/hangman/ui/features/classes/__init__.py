"""A teacher's classes: the register, the hardest words, and one pupil across the weeks."""
