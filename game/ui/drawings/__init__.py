"""What a dialog shows that is no plain control."""
