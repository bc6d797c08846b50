"""Finding and browsing rules, cards and commands."""
