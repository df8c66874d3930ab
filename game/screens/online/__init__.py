"""Playing online, on the page. None of it loads until a player has or starts such a game."""
