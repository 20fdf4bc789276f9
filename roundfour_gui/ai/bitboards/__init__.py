"""Thousands of positions at once, packed into arrays."""
