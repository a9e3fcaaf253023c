"""The form in which one player types a secret for another."""
