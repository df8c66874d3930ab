"""A game packed into a link."""
