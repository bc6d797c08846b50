"""The two envelopes, for a group that has the app draw.

Their order follows from the table's seed and is never stored, so a view, a note or a print has only the cards that
were turned up. Each pile holds every card that the log still allows: a mended move then keeps the card that it had, and
whether it can does not depend on anything hidden.
"""

from assistant.core.dice import Dice
from assistant.games.champions.packs.agents_of_shield.rules.cards import EVIDENCE, KINDS, Cards
from assistant.games.champions.packs.agents_of_shield.rules.state import AgentsOfShield

_EVIDENCE_DRAW = "evidence"
HIDDEN_DRAWS = (_EVIDENCE_DRAW, *KINDS)


def _pile(state: AgentsOfShield, dice: Dice, kind: str) -> list[str]:
    """The unseen cards of one kind, with the mole's on top."""
    order = dice.face_down(f"aim-{state.losses_to_zemo}/{kind}", KINDS[kind])
    return [title for title in order if title not in state.found]


def draw_evidence(state: AgentsOfShield, dice: Dice) -> str:
    piles = [_pile(state, dice, kind) for kind in KINDS]
    inside = {title for pile in piles for title in pile[1:]}
    order = [title for title in dice.face_down(f"shield-{state.losses_to_zemo}", EVIDENCE) if title in inside]
    sealed = [pile[0] for pile in piles if len(pile) > 1]
    return dice.deal(_EVIDENCE_DRAW, [*order, *sealed], 1)[0]


def open_aim(state: AgentsOfShield, dice: Dice) -> Cards:
    return tuple(dice.deal(kind, _pile(state, dice, kind), 1)[0] for kind in KINDS)
