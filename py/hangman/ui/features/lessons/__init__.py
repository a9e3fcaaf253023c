"""Setting a word list or a topic as a lesson, with the teacher's choices."""
