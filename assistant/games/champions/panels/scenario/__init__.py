"""The Scenario panel: what is next, the set-up checklist, and the result."""
