"""What holds the screens together: the live game, navigation and notices."""
