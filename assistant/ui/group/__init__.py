"""The page of our players, our boxes and our printed facts."""
