"""The encounter cards that come with heroes."""
