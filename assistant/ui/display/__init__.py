"""The table display."""
