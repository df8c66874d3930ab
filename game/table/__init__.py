"""The live game: seats, clock, undo and consent."""
