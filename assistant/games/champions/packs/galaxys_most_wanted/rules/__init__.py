"""The box's rules. No Qt."""
