"""The first season's promo villains."""
