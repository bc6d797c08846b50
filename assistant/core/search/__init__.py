"""Finding rules, cards and commands from a player's own words."""
