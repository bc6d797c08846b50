"""The main window, the theme and the shared widgets. Knows no game by name."""
