"""The view of the Word lists dialog."""
