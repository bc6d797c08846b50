"""What a box with rules of its own hands to the engine."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from assistant.core.glossary import Article
from assistant.core.model import Move
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.boxes import box_called
from assistant.games.champions.rules.campaign import CampaignRules
from assistant.games.champions.rules.state import GameState

BoardRule = tuple[type[Move], Callable[[Scene, Any], None]]
M = TypeVar("M", bound=Move)


def on_board(kind: type[M], rule: Callable[[Scene, M], None]) -> BoardRule:
    """Pairs a move on the board with its rule. mypy refuses a rule that was written for another move."""
    return kind, rule


@dataclass(frozen=True)
class Pack:
    scenes: Mapping[str, type[Scene]] = field(default_factory=dict)
    """By scenario id. A scenario that is left out is played on a `PrintedScene`."""
    specials: Mapping[str, Special[Any]] = field(default_factory=dict)
    """By card code."""
    campaign: CampaignRules[Any] = field(default_factory=CampaignRules)
    articles: Callable[[], Iterable[Article]] = tuple
    """Its cards for search, other than villains, main schemes and encounter cards."""


_NUMBERS_ONLY = Pack()


def pack_of(box_id: str) -> Pack:
    load = box_called(box_id).pack if box_id else None
    return cast("Pack", load()) if load else _NUMBERS_ONLY


def rules_of(state: GameState) -> CampaignRules[Any]:
    return pack_of(state.campaign_box).campaign
