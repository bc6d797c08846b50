"""Which of a move's fields matter, and what they can name, for the form that changes an old move."""

from assistant.core.content import NEWEST
from assistant.core.model import Move
from assistant.games.champions.rules.board.answering import Act, Activate, TakeDamage
from assistant.games.champions.rules.board.areas import Collect
from assistant.games.champions.rules.board.cards import AddCard
from assistant.games.champions.rules.board.counters import COUNTER_NAMES, AddCounters
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.board.view import offers
from assistant.games.champions.rules.decks import SetDeck
from assistant.games.champions.rules.encounter_sets import sets_of_kind
from assistant.games.champions.rules.facts import heroes, known_scenarios
from assistant.games.champions.rules.own_draws import draws_of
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
        sets = "modular_set" if move.modular_sets is None else "modular_sets"
        own = (each.key for each in rules_of(campaign).begin_questions(campaign))
        return (
            "expert_mode",
            sets,
            "standard_set",
            "expert_set",
            "heroic",
            *own,
            *(("absent",) if move.absent else ()),
        )
    if isinstance(move, Act):
        return ("action",)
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
    if kind == "scenario":
        return {each.name: each.id for each in known_scenarios(NEWEST)}
    if kind in ("modular set", "standard set", "expert set"):
        kinds = ("modular", "special") if kind == "modular set" else (kind.split()[0],)
        return {name: name for name in sets_of_kind(*kinds)}
    if campaign is None:
        return {}
    if kind == "player":
        return {player.name: player.name for player in campaign.players}
    if campaign.attempt is None:
        return {}
    scene = scene_of(campaign)
    if kind == "set-up draw":
        return {draw.title: draw.key for draw in draws_of(scene)}
    if kind == "drawn card":
        return {name: name for name in scene.board.last_draw.options} if scene.board.last_draw else {}
    if kind == "action":
        return {action.label: key for key, action in scene.actions().items()}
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
