"""What lets a player check a game: the commitment, the record and the audit."""
