"""Home: the front page, with what awaits the player and the ways to another game."""
