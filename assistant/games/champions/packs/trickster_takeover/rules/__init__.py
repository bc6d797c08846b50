"""The rules of Trickster Takeover, with no Qt."""
