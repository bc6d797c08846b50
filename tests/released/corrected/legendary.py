"""The wrong results of a release that are now corrected. `tests/released/corrections.py` says how they are used."""

VALUES = {}
SCRIPTS = {}
