"""Look-ups of 1.0.0 that the views of Champions now answer."""

from assistant.games.champions.packs.galaxys_most_wanted.rules.setup import Setup, with_log
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import Campaign
from assistant.games.champions.rules.board.view import board_view
from assistant.games.champions.rules.decks import SetDeck, players_for
from assistant.games.champions.rules.setup import setup_view
from assistant.games.champions.rules.state import Attempt, GameState


def player_for(campaign: GameState, hero: str) -> str | None:
    """Who plays the hero that a list names."""
    return next(iter(players_for(campaign.players, SetDeck.model_construct(player="", hero=hero))), None)


def encounter_titles(campaign: GameState) -> list[str]:
    return list(board_view(campaign).titles)


def setup(campaign: Campaign, attempt: Attempt) -> Setup:
    return with_log(campaign, setup_view(campaign, attempt))
