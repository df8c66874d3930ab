"""What a review or a puzzle shows in place of the letter keys."""
