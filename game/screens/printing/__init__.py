"""The Print dialog and its pages."""
