"""Mutant Genesis."""
