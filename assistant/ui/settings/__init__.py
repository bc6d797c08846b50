"""Settings: the look, backups, and moving tables in and out."""
