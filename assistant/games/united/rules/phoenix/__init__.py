"""The Phoenix Five campaign, on top of the one United table."""
