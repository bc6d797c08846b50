"""The Deadpool box."""
