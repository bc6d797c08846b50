"""Trickster Takeover."""
