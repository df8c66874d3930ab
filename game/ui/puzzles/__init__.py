"""The dialogs and tallies of the puzzles."""
