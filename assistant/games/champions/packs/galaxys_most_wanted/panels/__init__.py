"""The box's own screens."""
