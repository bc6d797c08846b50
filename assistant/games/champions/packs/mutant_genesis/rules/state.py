"""The campaign's cards, and its log."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from assistant.core.words import find
from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.state import Logbook


class Role(NamedTuple):
    aspects: tuple[str, str]
    upgrades: tuple[str, ...]

    @property
    def either(self) -> str:
        return " or ".join(self.aspects)


ROLES = {
    "Brawler": Role(
        ("Aggression", "Protection"), ("Coup de Grâce", "Swagger", "Brazen Defense", "Ferocious Attack", "War Cry")
    ),
    "Commander": Role(
        ("Aggression", "Leadership"), ("Coup de Grâce", "Compassion", "Group Assault", "Shock and Awe", "Improvisation")
    ),
    "Defender": Role(
        ("Justice", "Protection"), ("Swagger", "Surprise!", "Heroic Intervention", "Determined Defense", "Bodyguard")
    ),
    "Peacekeeper": Role(
        ("Justice", "Leadership"), ("Surprise!", "Compassion", "Rescue Operation", "Mentorship", "Fortitude")
    ),
}
UPGRADES = {
    "Coup de Grâce": "Attack: +3, overkill",
    "Swagger": "+3 DEF, and ready",
    "Brazen Defense": "Turn 3 damage back",
    "Ferocious Attack": "6 damage, and ready",
    "War Cry": "2 resources, and tough",
    "Compassion": "Heal 3, and a card",
    "Group Assault": "Allies attack unhurt",
    "Shock and Awe": "6 damage; allies ready",
    "Improvisation": "2 resources; ally readies",
    "Surprise!": "3 threat off, and confuse",
    "Heroic Intervention": "5 threat off, and tough",
    "Determined Defense": "A hit removes threat",
    "Bodyguard": "2 resources, and a card",
    "Rescue Operation": "Allies thwart unhurt",
    "Mentorship": "5 threat off; allies ready",
    "Fortitude": "2 resources, and stun",
}
SIDE_SCHEMES = {
    "Frightened Police": "32171a",
    "Enemy of My Enemy": "32172a",
    "Find the Prisoners": "32173a",
    "Surprise Attack": "32174a",
    "Magneto’s Fortress": "32175a",
}
"""One for each scenario, in order."""
FUTURE_PAST = {
    "Nimrod": "32166",
    "Bastion": "32167",
    "Nimrod’s Portal": "32168",
    "Bastion’s Machinations": "32169",
    "Nano-Sentinel Tech": "32170",
}
CAPTIVES = {"Rictor": "32089", "Boom Boom": "32090", "Cannonball": "32091", "Wolfsbane": "32092"}
JUBILEE = "32088b"
BORROWED: dict[Literal["event", "upgrade"], LogEntry] = {
    "event": LogEntry("borrowed_event", "pick", "Borrowed event", "mutant-building", each_player=True),
    "upgrade": LogEntry("borrowed_upgrade", "pick", "Borrowed upgrade", "mutant-building", each_player=True),
}
NO_BUILDING = "Not allowed"
"""The stricter reading of role-building in a game with no role upgrades."""


class MutantGenesis(Logbook):
    campaign_box = "mutant-genesis"
    entries = (
        LogEntry("role", "pick", "Role", "mutant-roles", tuple(ROLES), each_player=True, unique=True),
        *BORROWED.values(),
        LogEntry("spent", "picks", "Upgrades gone", "mutant-upgrades", tuple(UPGRADES), each_player=True),
        LogEntry("allies", "picks", "Allies in deck", "mutant-allies", tuple(CAPTIVES), each_player=True, unique=True),
        LogEntry("defeated", "picks", "Side schemes defeated", "mutant-schemes", tuple(SIDE_SCHEMES)[:-1]),
        LogEntry("future", "picks", "Future Past in the deck", "mutant-future-past", tuple(FUTURE_PAST)),
        LogEntry("future_gone", "picks", "Future Past beaten", "mutant-future-past", tuple(FUTURE_PAST)),
        LogEntry("jubilee", "tick", "Jubilee is with you", "mutant-allies"),
        LogEntry("captives", "picks", "Captives freed", "mutant-allies", tuple(CAPTIVES)),
        LogEntry("prisoners", "picks", "Allies left in prison", "mutant-prisoners", repeats=True),
    )

    used: tuple[str, ...] = ()
    """The roles whose upgrade has been used in the game in play."""

    @property
    def side_scheme(self) -> str:
        return list(SIDE_SCHEMES)[self.scenario.number - 1]

    @property
    def last_side_scheme(self) -> str:
        """That of the scenario before; empty in the first."""
        return ("", *SIDE_SCHEMES)[self.scenario.number - 1]

    @property
    def earned_upgrades(self) -> bool:
        return self.last_side_scheme in ("", *self.picks("defeated"))

    @property
    def may_build(self) -> bool:
        return self.earned_upgrades or self.choice("building") != NO_BUILDING

    def borrowed(self, seat: int) -> tuple[str, ...]:
        if not self.may_build:
            return ()
        return tuple(title for entry in BORROWED.values() for title in self.picks(entry.key, seat))

    def offered(self, entry: LogEntry, seat: int | None) -> Sequence[str]:
        if entry.key == "spent" and (role := ROLES.get(self.pick("role", seat))):
            return tuple(dict.fromkeys((*role.upgrades, *self.picks("spent", seat))))
        return entry.options

    def upgrade_key(self, seat: int) -> str:
        return self.seat_key("upgrade", seat)

    def upgrades_left(self, seat: int) -> tuple[str, ...]:
        role = ROLES.get(self.pick("role", seat))
        return tuple(title for title in role.upgrades if title not in self.picks("spent", seat)) if role else ()

    def upgrade(self, seat: int) -> str:
        """The one that this player began the game in play with."""
        drawn = self.choice(self.upgrade_key(seat))
        return drawn if self.attempt and self.earned_upgrades and drawn in self.upgrades_left(seat) else ""

    def has_used(self, seat: int) -> bool:
        return self.pick("role", seat) in self.used

    @property
    def future_in_deck(self) -> list[str]:
        return [title for title in self.picks("future") if title not in self.picks("future_gone")]

    @property
    def future_aside(self) -> list[str]:
        return [title for title in FUTURE_PAST if title not in (*self.picks("future"), *self.picks("future_gone"))]

    @property
    def has_jubilee(self) -> bool:
        return self.scenario.number > 2 and self.ticked("jubilee")

    @property
    def free_captives(self) -> list[str]:
        return [title for title in self.picks("captives") if not find(title, self.lost_cards)]

    def allies(self, seat: int) -> list[str]:
        return [title for title in self.picks("allies", seat) if title in self.free_captives]

    @property
    def campaign_cards(self) -> Sequence[str]:
        """Ordinary cards share the titles of the captives and of one upgrade, and a deck may hold those."""
        return [title for title in UPGRADES if title != "Coup de Grâce"]

    @property
    def lost_cards(self) -> tuple[str, ...]:
        return self.picks("prisoners")

    def gained(self, seat: int) -> Sequence[str]:
        return [*filter(None, [self.upgrade(seat)]), *self.borrowed(seat), *self.allies(seat)]
