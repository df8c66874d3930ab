"""The dialogs behind the top bar."""
