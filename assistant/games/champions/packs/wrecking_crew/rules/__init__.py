"""The rules of The Wrecking Crew, with no Qt."""
