"""The calendar of daily puzzles, and the panels under a puzzle."""
