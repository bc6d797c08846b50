"""The words that all games share. No Qt, no SQL."""
