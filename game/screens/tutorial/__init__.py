"""Lessons for a newcomer, on the real board and rules."""
