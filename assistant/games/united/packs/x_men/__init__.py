"""The X-Men core box, and the promo villain who shares its Hunted token."""
