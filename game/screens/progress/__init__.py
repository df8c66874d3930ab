"""What is made of finished games: their results, the ladder, and Progress."""
