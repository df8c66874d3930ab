"""Saved games: their format, the library of them, and taking one in from elsewhere."""
