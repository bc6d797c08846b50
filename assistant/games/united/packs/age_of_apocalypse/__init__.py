"""The Age of Apocalypse: Dark Beast, Apocalypse and X-Man."""
