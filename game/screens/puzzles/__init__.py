"""Practice puzzles, the daily puzzle, mistakes set again, and the pages to print."""
