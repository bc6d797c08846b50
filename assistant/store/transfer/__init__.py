"""Export files: writing them, checking them and importing them."""
