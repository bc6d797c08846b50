"""The rules of The Hood, with no Qt."""
