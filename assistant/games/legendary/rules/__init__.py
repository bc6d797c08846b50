"""The rules. No Qt."""
