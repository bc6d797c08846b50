"""The first core box."""
