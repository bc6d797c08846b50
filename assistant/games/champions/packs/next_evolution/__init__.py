"""NeXt Evolution."""
