"""The victory form's answers, as 1.0.0 kept them in a draft."""

from pydantic import Field

from assistant.core.model import Model
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import HEADHUNTER_CARDS
from assistant.games.champions.packs.galaxys_most_wanted.rules.galaxy import BoardView
from assistant.games.champions.packs.galaxys_most_wanted.rules.victory import Win
from assistant.games.champions.packs.galaxys_most_wanted.rules.view import View
from assistant.games.champions.rules.declared import HeldView
from assistant.games.champions.rules.facts import encounter_cards
from assistant.games.champions.rules.victory import Collected


def victory_cards(view: View) -> dict[str, int]:
    """This game's cards with victory points, by title."""
    challenge = view.setup.challenge if view.setup else None
    cards = (card for card in encounter_cards().values() if card.name == challenge or card.code == HEADHUNTER_CARDS[0])
    return {card.name: card.victory or 0 for card in cards}


class Answers(Model):
    ticked: tuple[str, ...] = ()
    """Victory cards and artifacts by title, and the yes-or-no questions by their names in `Win`."""
    other_points: int = 0
    collection: tuple[HeldView, ...] | None = None
    evasion: int | None = None
    power_stone: str | None = None
    hit_points: dict[str, int] = Field(default_factory=dict)
    """0 is eliminated."""

    @classmethod
    def from_board(cls, view: View, board: BoardView) -> "Answers":
        known, cards = board.answers, victory_cards(view)
        shown = {card.name for card in board.victory_display if card.name in cards}
        questions = (key for key in ("no_minions", "stage_1b", "no_threat") if known.get(key))
        return cls(
            ticked=(*sorted(shown), *known.get("artifacts", ()), *questions),
            other_points=max(known.get("victory", 0) - sum(cards[name] for name in shown), 0),
            collection=tuple(board.collection) if "collection" in known else None,
            evasion=known.get("evasion"),
            power_stone=known.get("power_stone"),
            hit_points={name: hero.hit_points for name, hero in board.heroes.items() if "hit_points" in known},
        )

    def move(self, view: View, artifacts: list[str]) -> Win:
        cards = victory_cards(view)
        hit_points = {name: left for name, left in self.hit_points.items() if name in view.heroes}
        collected = (Collected(card=each.card or "Unnamed card", owner=each.owner) for each in self.collection or ())
        arguments = {
            "victory": self.other_points + sum(points for name, points in cards.items() if name in self.ticked),
            "headhunter": encounter_cards()[HEADHUNTER_CARDS[0]].name in self.ticked,
            **{key: key in self.ticked for key in ("no_minions", "stage_1b", "no_threat")},
            "collection": None if self.collection is None else tuple(collected),
            "artifacts": tuple(name for name in artifacts if name in self.ticked),
            "evasion": self.evasion,
            "power_stone": self.power_stone if self.power_stone in view.heroes else None,
            "hit_points": {name: left for name, left in hit_points.items() if left},
            "eliminated": tuple(name for name, left in hit_points.items() if not left),
        }
        return Win.model_validate({key: arguments[key] for key in view.asks})
