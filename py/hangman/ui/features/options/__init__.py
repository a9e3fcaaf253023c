"""Look and keys, statistics, and the backup."""
