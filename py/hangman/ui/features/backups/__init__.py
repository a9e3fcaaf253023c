"""Backups, the reminder to make one, and Erase."""
