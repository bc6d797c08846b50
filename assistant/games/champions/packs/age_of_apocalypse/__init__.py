"""Age of Apocalypse."""
