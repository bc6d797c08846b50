"""The rules of Civil War, with no Qt."""
