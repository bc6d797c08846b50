"""The rules of the hero packs’ encounter cards."""
