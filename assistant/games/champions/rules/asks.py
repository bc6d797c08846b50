"""Which of a move's fields matter, and what they can name, for the form that changes an old move."""

from assistant.core.model import Move
from assistant.games.champions.rules.board.answering import Activate, TakeDamage
from assistant.games.champions.rules.board.areas import Collect
from assistant.games.champions.rules.board.cards import AddCard
from assistant.games.champions.rules.board.counters import COUNTER_NAMES, AddCounters
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.board.view import offers
from assistant.games.champions.rules.decks import SetDeck
from assistant.games.champions.rules.facts import heroes
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.scenario import BeginGame
from assistant.games.champions.rules.state import GameState
from assistant.games.champions.rules.victory import WinGame, asked


def asks(campaign: GameState | None, move: Move) -> tuple[str, ...] | None:
    if campaign is None:
        return None
    if isinstance(move, WinGame):
        return asked(campaign)
    if isinstance(move, BeginGame):
        return ("expert_mode", "modular_set", *(each.key for each in rules_of(campaign).begin_questions(campaign)))
    if isinstance(move, AddCard) and move.kind is None:
        return ("card", "player", "host") if move.host else ("card", "player")
    if isinstance(move, AddCounters):
        return ("counter", "amount")
    if isinstance(move, TakeDamage):
        return ("amount", "player")
    if isinstance(move, Collect):
        return ("card", "owner", "from_play")
    if isinstance(move, Activate):
        return ("amount",)
    if isinstance(move, SetDeck):
        return ("player", "starter" if move.starter else "cards")
    return None


def choices(campaign: GameState | None, kind: str) -> dict[str, str]:
    if kind == "hero":
        return {hero.full_name: hero.full_name for hero in heroes().values()}
    if campaign is None:
        return {}
    if kind == "player":
        return {player.name: player.name for player in campaign.players}
    if campaign.attempt is None:
        return {}
    scene = scene_of(campaign)
    if kind == "card":
        return {card.id: card.id for card in scene.board.cards}
    if kind == "encounter card":
        return {offer.name: offer.name for offer in offers(campaign)}
    if kind == "counter":
        own = {each.title: each.key for each in scene.tracked() if each.kind == "counter"}
        return own | {title: key for key, title in COUNTER_NAMES.items()}
    if kind == "item":
        own = {each.title: each.key for each in scene.tracked() if each.kind == "holder"}
        return {"First player": "first_player", **own}
    return {}
