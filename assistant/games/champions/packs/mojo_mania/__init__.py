"""Mojo Mania."""
