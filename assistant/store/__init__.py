"""The SQLite journal, its migrations, backups and export files. No Qt, no game."""
