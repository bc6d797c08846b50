"""What Agents of S.H.I.E.L.D. adds to the screens."""
