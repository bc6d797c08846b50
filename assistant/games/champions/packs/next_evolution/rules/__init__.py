"""The rules of NeXt Evolution, with no Qt."""
