"""Home: the tables in progress, and starting new ones."""
