"""Finished games, their totals, and their spreadsheet."""
