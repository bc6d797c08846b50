"""The rules of Mutant Genesis, with no Qt."""
