"""What follows from finished games: results, the tally, Match me and the Progress page."""
