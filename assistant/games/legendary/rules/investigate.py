"""Investigate: the steps."""

STEPS = (
    "Look at your deck's top two cards, or those of the stack that the card names.",
    "If one matches, reveal it and draw it. Take one only, even if both match.",
    "Return what is left to the top or the bottom, each as you choose.",
)
