"""The daily puzzle, practice puzzles, and a player's own mistakes set as puzzles."""
