"""The list of the campaigns that keep a `Logbook`. Each has `GAME` in its pack's `rules/game.py`."""

from importlib import import_module
from typing import Any, NamedTuple, cast

from assistant.core.game import Game


class Listed(NamedTuple):
    box: str
    """Also the id of its game."""
    home: str
    """The id of its card on Home, its form and its example."""
    title: str
    blurb: str
    page: str
    """The name of its own page, whose id is `campaign-<box>`."""

    def game(self) -> Game[Any, Any]:
        return cast("Game[Any, Any]", import_module(f"{__package__}.{self.box.replace('-', '_')}.rules.game").GAME)


CAMPAIGNS: tuple[Listed, ...] = (
    Listed("red-skull", "red-skull", "The Rise of Red Skull", "Upgrades, rescued allies and Hydra", "Upgrades"),
    Listed("mad-titan", "mad-titan", "The Mad Titan’s Shadow", "Thanos, Loki and the campaign pool", "Pool"),
    Listed("sinister-motives", "sinister-motives", "Sinister Motives", "A reputation, and its price", "Reputation"),
    Listed("mutant-genesis", "mutant-genesis", "Mutant Genesis", "Roles, upgrades and Future Past", "Roles"),
    Listed("next-evolution", "next-evolution", "NeXt Evolution", "Player side schemes, and Hope", "Side schemes"),
    Listed("age-of-apocalypse", "apocalypse-campaign", "Age of Apocalypse", "Missions and Overseers", "Missions"),
    Listed("agents-of-shield", "agents-of-shield", "Agents of S.H.I.E.L.D.", "A mole on the board", "Evidence"),
)
