"""The campaign's cards, and its log."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.state import Logbook

LANDING_PAD, COSMO, BREACH = "21180a", "21180b", "21181"
SHAWARMA_PLACE, BLACK_SWAN = "21182a", "21182b"
HACK, PROTOCOLS = "21184a", "21184b"
NORN_STONES, ARMOR, SUMMONED_BACK = "21186a", "21186b", "21188"
DUNGEONS, JORMUNGAND = "21189a", "21189b"
CAPTIVES = ("21190", "21191", "21192", "21193")
ODIN, KING_ODIN = "21139a", "21139b"


class _PoolCard(NamedTuple):
    helps: bool
    after: int
    """The scenario whose win can add it."""
    used_in: tuple[int, ...]
    how: str
    effect: str


POOL = {
    "Cosmo": _PoolCard(True, 1, (3,), "Defeat Secure the Landing Pad", "Your ally against Thanos"),
    "Security Breach": _PoolCard(False, 1, (2, 3), "If Attack on Knowhere fills up", "In scenarios 2 and 3"),
    "Shawarma": _PoolCard(True, 2, (3, 4, 5), "Defeat Save the Shawarma Place", "In every deck from scenario 3"),
    "Black Swan": _PoolCard(False, 2, (3,), "Unless you defeat her", "Fights beside Thanos"),
    "System Shock": _PoolCard(
        False, 3, (4, 5), "Unless you defeat Defensive Protocols", "In every deck from scenario 4"
    ),
    "Norn Stone": _PoolCard(True, 4, (5,), "Defeat Find the Norn Stones", "One for each hero against Loki"),
    "Odin": _PoolCard(True, 4, (5,), "Defeat Retrieve Odin’s Armor", "Your ally against Loki"),
}
DECK_CARDS = ("Shawarma", "System Shock")


class MadTitan(Logbook):
    campaign_box = "mad-titan"
    entries = (
        LogEntry("pool", "picks", "Campaign pool", "titan-pool", tuple(POOL)),
        LogEntry("tower", "tick", "Avengers Tower damaged", "titan-tower"),
        LogEntry("stones", "tick", "The Infinity Stones completed", "titan-stones"),
    )

    def uses(self, title: str) -> bool:
        """Whether the scenario at hand takes this card from the pool."""
        return title in self.picks("pool") and self.scenario.number in POOL[title].used_in

    @property
    def campaign_cards(self) -> Sequence[str]:
        return (*DECK_CARDS, "Norn Stone")

    def gained(self, seat: int) -> Sequence[str]:
        return [title for title in self.campaign_cards if title in self.picks("pool")]
