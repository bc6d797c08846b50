"""Finished games, their totals, their grid, and their spreadsheet."""
