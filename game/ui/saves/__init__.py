"""The dialogs that share, open, list and back up games."""
