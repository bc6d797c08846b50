"""The live board of a scenario."""
