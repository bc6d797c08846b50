"""Changing old play: the replay, and what its preview and its forms need."""
