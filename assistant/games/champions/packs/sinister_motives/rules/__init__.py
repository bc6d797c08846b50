"""The rules of Sinister Motives, with no Qt."""
