"""The rules of Agents of S.H.I.E.L.D., with no Qt."""
