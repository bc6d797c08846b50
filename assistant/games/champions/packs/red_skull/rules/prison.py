"""The allies that Hydra Prison can hold."""

from assistant.games.champions.rules.player_cards.catalogue import PlayerCard, own_cards
from assistant.games.champions.rules.state import PlayerState

HYDRA_PRISON = "04122"


def own_allies(player: PlayerState) -> list[PlayerCard]:
    """Those of the hero's own set. None are known of a hero that the players typed in."""
    return [card for card in own_cards(player.hero_code or "") if card.kind == "ally" and not card.outside]


def known_cost(player: PlayerState) -> int | None:
    """The threat that this player adds to the prison; None where it depends on their choice, or is not known."""
    costs = {card.cost for card in own_allies(player)} or {0}
    cost = costs.pop() if player.hero_code and len(costs) == 1 else None
    return None if cost is None or cost < 0 else cost
