"""What was deleted or overwritten, and bringing it back."""
