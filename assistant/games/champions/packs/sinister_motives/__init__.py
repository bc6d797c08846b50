"""Sinister Motives."""
