"""The campaign's cards, and its log."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.state import Logbook


class Condition(NamedTuple):
    """Both sides of a Condition upgrade."""

    word: str
    hit_points: int
    bonus: str
    draws_after: str

    @property
    def basic(self) -> str:
        return f"Basic {self.word} Upgrade"

    @property
    def improved(self) -> str:
        return f"Improved {self.word} Upgrade"


CONDITIONS = (
    Condition("Thwart", 2, "THW", "clearing a side scheme"),
    Condition("Attack", 1, "ATK", "beating a minion"),
    Condition("Defense", 3, "DEF", "defending"),
    Condition("Recovery", 4, "REC", "recovering"),
)
TECH = {
    "Adrenal Stims": "Once: your hero readies, and gets 5 hit points back",
    "Tactical Scanner": "Once: five more cards in hand",
    "Emergency Teleporter": "Once: fetch an ally, who arrives tough",
    "Laser Cannon": "Once: hit the villain and your minions for 5",
}
OBLIGATIONS = {
    "Zola’s Algorithm": "Speeds the main scheme up",
    "Medical Emergency": "Costs your hero a hit point a turn",
    "Martial Law": "One card fewer in hand",
    "Anti-Hero Propaganda": "Weakens THW, ATK and DEF by 1",
}
WEAPONS = {"Laser Rifle": "04072", "Energy Shield": "04073", "Power Gauntlets": "04074", "Exo-Suit": "04075"}
CAPTIVES = {"Moon Knight": "04097", "Shang-Chi": "04098", "White Tiger": "04099", "Elektra": "04100"}
CAPTURED, ALGORITHM = "04107", "04163"
_SIDES = tuple(side for each in CONDITIONS for side in (each.basic, each.improved))


class RedSkull(Logbook):
    campaign_box = "red-skull"
    entries = (
        LogEntry(
            "tech", "pick", "Tech upgrade", "hydra-tech", tuple(TECH), each_player=True, in_deck=True, unique=True
        ),
        LogEntry(
            "condition",
            "pick",
            "Condition upgrade",
            "hydra-condition",
            _SIDES,
            each_player=True,
            in_deck=True,
            unique=True,
        ),
        LogEntry(
            "allies",
            "picks",
            "Rescued allies",
            "hydra-allies",
            tuple(CAPTIVES),
            each_player=True,
            in_deck=True,
            unique=True,
        ),
        LogEntry(
            "obligations",
            "picks",
            "Obligations",
            "hydra-heal",
            tuple(OBLIGATIONS),
            each_player=True,
            in_deck=True,
            expert=True,
        ),
        LogEntry("engaged", "tick", "Engaged as Zola fell", "hydra-engaged", each_player=True, expert=True),
        LogEntry("weapons", "picks", "Experimental weapons", "hydra-weapons", tuple(WEAPONS)),
        LogEntry("used", "picks", "Tech upgrades used up", "hydra-tech", tuple(TECH)),
        LogEntry("delay", "number", "Delay counters", "hydra-delay"),
        LogEntry("imprisoned", "picks", "Allies left in prison", "hydra-prison", repeats=True),
    )

    def condition(self, seat: int) -> Condition | None:
        return next((each for each in CONDITIONS if self.pick("condition", seat) in (each.basic, each.improved)), None)

    def tech(self, seat: int) -> str:
        """The player's Tech upgrade, unless it is used up."""
        return "" if self.pick("tech", seat) in self.picks("used") else self.pick("tech", seat)

    @property
    def campaign_cards(self) -> Sequence[str]:
        """Ordinary allies share the captives' titles, and a deck may hold those."""
        return [title for title in super().campaign_cards if title not in CAPTIVES]

    @property
    def lost_cards(self) -> tuple[str, ...]:
        return self.picks("imprisoned")

    def gained(self, seat: int) -> Sequence[str]:
        return [title for title in super().gained(seat) if title not in self.picks("used")]
