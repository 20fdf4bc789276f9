"""Hints, explanations and reviews of a game on the board."""
