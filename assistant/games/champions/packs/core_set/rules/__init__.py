"""The rules of Core Set, with no Qt."""
