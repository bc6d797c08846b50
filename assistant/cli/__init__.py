"""The commands behind `table-assistant`."""
