"""The form that starts a game of any scenario."""
