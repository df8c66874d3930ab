"""Ways to get better: hints, reviews, puzzles and progress."""
