"""The replay of a game, and the review of a finished one."""
