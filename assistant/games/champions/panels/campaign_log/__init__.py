"""The Campaign log panel."""
