"""What each kind of reference in a move can name, for the Log's forms."""

from collections.abc import Iterable, Mapping

from assistant.core.content import NEWEST
from assistant.games.legendary.rules import cards, setup
from assistant.games.legendary.rules.answers import labels
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.masterminds import tactics_unseen
from assistant.games.legendary.rules.naming import told_apart
from assistant.games.legendary.rules.outside import may_ascend
from assistant.games.legendary.rules.score import scoring_cards
from assistant.games.legendary.rules.state import GameState
from assistant.games.legendary.rules.veiled import extra_choices
from assistant.games.legendary.rules.view import deck_cards, heroes_in_play

_PARTS = {
    "mastermind": "mastermind",
    "scheme": "scheme",
    "hero": "heroes",
    "villain-group": "villain_groups",
    "henchman-group": "henchmen",
}


def _names(state: GameState, kind: str) -> Iterable[str]:
    match kind:
        case "player":
            return state.setup.players
        case "space":
            return state.spaces
        case "villain":
            return (card.name for card in deck_cards(state))
        case "tactic":
            return (tactic.name for tactic in tactics_unseen(state))
        case "hero-name":
            return (*heroes_in_play(state), *cards.grey_heroes(state.content))
        case "sidekick":
            return (card.name for card in state.setup.sidekick_cards)
        case "special-bystander":
            return state.setup.special_bystanders
        case "unveiled-scheme":
            return cards.unveiled_schemes(state.content)
        case "extra":
            return extra_choices(state, state.setup.boxes)
        case "trophy":
            return (card.name for pile in state.piles.values() for card in pile.cards)
        case "scoring-card":
            return scoring_cards(state)
        case "ascending":
            return may_ascend(state)
        case "sum":
            return (each.card for each in state.turn.sums)
    return ()


def choices(state: GameState | None, kind: str) -> Mapping[str, str]:
    """The things of one kind, as they are shown and as a move stores them."""
    content = state.content if state else NEWEST
    names: Iterable[str] = ()
    if kind in _PARTS:
        names = setup.choices(_PARTS[kind], (), content)
    elif kind == "box":
        names = box_names(content)
    elif state and kind == "enemy":
        return {told_apart(state, enemy): enemy.id for enemy in state.enemies}
    elif state and kind == "answer":
        return {label: each for asked in state.questions[:1] for each, label in labels(state, asked).items()}
    elif state:
        names = _names(state, kind)
    return {name: name for name in names}
