"""What is made of finished games: their results, the level of Match me, and Progress."""
