"""The board, the scores and the controls, which every screen shares."""
