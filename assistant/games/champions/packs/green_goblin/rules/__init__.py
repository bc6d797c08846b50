"""The rules of The Green Goblin, with no Qt."""
