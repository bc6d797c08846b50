"""Which of a move's fields matter at this point, for the form that changes an old move."""

from assistant.core.model import Move
from assistant.games.champions.rules.board.cards import AddCard
from assistant.games.champions.rules.board.counters import AddCounters
from assistant.games.champions.rules.decks import SetDeck
from assistant.games.champions.rules.facts import LAST_SCENARIO
from assistant.games.champions.rules.players import NewCampaign
from assistant.games.champions.rules.scenario import Begin
from assistant.games.champions.rules.setup import in_campaign
from assistant.games.champions.rules.state import Campaign
from assistant.games.champions.rules.victory import Win, asked


def asks(campaign: Campaign | None, move: Move) -> tuple[str, ...] | None:
    if isinstance(move, NewCampaign):
        return ("players", "standalone") if move.standalone else ("players", "expert_campaign", "per_player_icons")
    if campaign is None:
        return None
    if isinstance(move, Win):
        return asked(campaign)
    if isinstance(move, Begin) and not in_campaign(campaign, LAST_SCENARIO):
        return ("expert_mode", "modular_set")
    if isinstance(move, AddCard) and move.kind is None:
        return ("card", "player")
    if isinstance(move, AddCounters):
        return ("counter", "amount")
    if isinstance(move, SetDeck):
        return ("player", "starter" if move.starter else "cards")
    return None
