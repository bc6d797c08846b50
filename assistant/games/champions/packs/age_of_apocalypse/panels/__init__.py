"""The screens of Age of Apocalypse."""
