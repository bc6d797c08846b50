"""The rules of The Mad Titan’s Shadow, with no Qt."""
