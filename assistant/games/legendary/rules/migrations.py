"""Bringing games that were stored by earlier releases up to date."""

import re

from assistant.core.game import Migration, Plain

# These are the sentences that 1.0.0 stored, so they stay as they are whatever the app says today.
_REASONS = {
    r"Every Mastermind is defeated\.": "masterminds",
    r".* reached \d+\.": "scheme",
    r"The .* ran out\.": "deck",
    r"A deck ran out, and neither side won\.": "last-turn",
}


def _with_ending(state: Plain) -> Plain:
    if not state.get("result"):
        return state
    reason = str(state.get("reason"))
    return {
        "ending": next((key for words, key in _REASONS.items() if re.fullmatch(words, reason)), "recorded"),
        **state,
    }


MIGRATIONS = (Migration(_with_ending, lambda move: move),)
