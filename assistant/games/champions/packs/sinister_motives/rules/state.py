"""The campaign's cards, its reputation track and its log."""

from collections.abc import Sequence
from typing import Self

from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.keeping import passed_entry
from assistant.games.champions.rules.logbook.state import Logbook

OUTCRY, EXPERT_OUTCRY, SMEAR, SNITCHES, VENOM = "27174a", "27174b", "27175", "27181", "27190"
_SYMBIOTE_SUIT = "27191"
SERVICES = {
    "Back Alley Burglary": "27176",
    "Cat in a Tree": "27177",
    "Henchmen Heist": "27178",
    "Off the Rails": "27179",
    "Rubble Rescue": "27180",
}
OSBORN = {
    "Arm Cannon": "27147",
    "Ionic Boots": "27148",
    "Kinetic Armor": "27149",
    "Neocarbon Scales": "27150",
    "Spiked Gauntlet": "27151",
    "Tracking Display": "27152",
}
SIX = {
    "Doctor Octopus": "27158",
    "Electro": "27159",
    "Hobgoblin": "27160",
    "Kraven the Hunter": "27161",
    "Scorpion": "27162",
    "Vulture": "27163",
}
SUIT, BRACERS = "Impact-Dampening Suit", "Wave Bracers"
UPGRADES = {
    "Compact Darts": "Extra damage after attacks",
    SUIT: "More hit points; softer blows",
    "Laser Goggles": "More ATK, less THW",
    "Propulsion Gauntlet": "Take damage to ready",
    "Retinal Display": "More THW, even in a crisis",
    "Shock Knuckles": "Basic attacks may stun",
    BRACERS: "More DEF, less ATK",
    "Wrist Navigator": "Cards for clearing the table",
}

TECH = LogEntry("tech", "pick", "S.H.I.E.L.D. Tech", "sinister-tech", tuple(UPGRADES), True, in_deck=True, unique=True)
ASPECT = LogEntry(
    "aspect",
    "pick",
    "Aspect Advantage",
    "sinister-cards",
    each_player=True,
    in_deck=True,
    cards="aspect",
    every_copy=True,
)
PLAN = LogEntry("plan", "pick", "Planning Ahead", "sinister-cards", each_player=True, cards="own")

# The nodes of the reputation track at which each of its boxes starts.
REWARD_NODES = {TECH: 1, ASPECT: 9, PLAN: 17}
OSBORN_NODES = (1, 13, 21)
MULLIGAN = THREAT = 5
MINIONS, ENHANCED, SIDE_SCHEME, HELICARRIER, LAST_NODE = 9, 13, 17, 21, 25


class SinisterMotives(Logbook):
    campaign_box = "sinister-motives"
    entries = (
        TECH,
        ASPECT,
        PLAN,
        LogEntry("dealt", "picks", "Tech dealt", TECH.rule, tuple(UPGRADES), each_player=True, secret=True),
        passed_entry("sinister-cards", *REWARD_NODES),
        LogEntry("reputation", "number", "Reputation", "sinister-reputation", highest=999),
        LogEntry("osborn", "picks", "Osborn Tech", "sinister-osborn", tuple(OSBORN)),
        LogEntry("service", "picks", "Community Service", "sinister-service", tuple(SERVICES)),
        LogEntry("illusions", "number", "Waking Nightmare", "sinister-nightmare"),
        LogEntry("standing", "picks", "Last Ones Standing", "sinister-standing", tuple(SIX)),
    )

    @property
    def barred_cards(self) -> tuple[str, ...]:
        return VENOM, _SYMBIOTE_SUIT

    def renamed(self, old: str, new: str) -> Self:
        if old not in self.choices("symbiote"):
            return self
        wearers = tuple(new if name == old else name for name in self.choices("symbiote"))
        return self.but(chosen={**self.chosen, "symbiote": wearers})

    @property
    def reputation(self) -> int:
        return self.number("reputation")

    def wears_symbiote(self, seat: int) -> bool:
        return self.reputation >= LAST_NODE and self.name_at(seat) in self.choices("symbiote")

    @property
    def earned(self) -> Sequence[LogEntry]:
        return [reward for reward, node in REWARD_NODES.items() if node <= self.reputation]
