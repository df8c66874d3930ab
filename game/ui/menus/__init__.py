"""The views of what How to play and Moves draw."""
