"""The SQLite journal, its migrations, backups, export files and History. No Qt, no game."""
