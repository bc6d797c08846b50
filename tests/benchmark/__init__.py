"""The speed benchmark: `uv run python -m tests.benchmark`. docs/speed.md has the method."""
