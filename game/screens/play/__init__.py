"""The screen of the live game."""
