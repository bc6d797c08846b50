"""Agents of S.H.I.E.L.D."""
