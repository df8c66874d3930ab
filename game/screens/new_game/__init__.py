"""The New game dialog, and the games that start at one tap."""
