"""The player cards of every box: what they are, reading lists of them, and the rules for building a deck."""
