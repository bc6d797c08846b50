"""The wrong results of 1.0.0 that are now corrected. `tests/released/corrections.py` says how they are used."""

VALUES = {}
SCRIPTS = {}
