"""Wins, losses and streaks."""
