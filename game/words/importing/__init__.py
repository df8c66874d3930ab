"""Reads the word lists that people bring."""
