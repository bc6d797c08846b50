"""The Horsemen of Apocalypse."""
