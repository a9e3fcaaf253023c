"""Stump the robot: the player chooses the word."""
