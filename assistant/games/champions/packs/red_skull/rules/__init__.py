"""The rules of The Rise of Red Skull, with no Qt."""
