"""Adapters for what only a browser has: its stores and its history."""
