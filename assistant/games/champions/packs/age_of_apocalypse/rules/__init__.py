"""The rules of Age of Apocalypse, with no Qt."""
