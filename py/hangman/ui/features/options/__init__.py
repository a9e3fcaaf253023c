"""Look and keys, and the backup."""
