"""Building blocks that know nothing of the game: elements, dialogs, forms and files."""
