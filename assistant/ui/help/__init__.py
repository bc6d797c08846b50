"""The manual and the shortcut sheet."""
