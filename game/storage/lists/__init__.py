"""The word lists that players have imported."""
