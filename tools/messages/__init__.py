"""Keeps the catalogues in locales/ in step with the code. docs/languages.md shows the commands."""
