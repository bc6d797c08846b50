"""Synthezoid Smackdown."""
