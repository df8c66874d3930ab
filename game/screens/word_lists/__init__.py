"""The Word lists dialog: a class's spelling list, or another language."""
