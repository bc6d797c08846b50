"""A whole box, made by the recipe in docs/architecture.md. `test_packs.py` puts it into a copy of the app."""
