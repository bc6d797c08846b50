"""The rules of Synthezoid Smackdown, with no Qt."""
