"""The keyword tools, one to a module."""
