"""The campaign's cards, and its log."""

from typing import NamedTuple

from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.state import Logbook


class SideScheme(NamedTuple):
    """A player side scheme, the environment on its back, and the encounter card that comes with it."""

    code: str
    environment: str
    reward: str
    encounter_code: str
    harm: str

    @property
    def environment_code(self) -> str:
        return f"{self.code[:-1]}b"

    @property
    def bargain(self) -> str:
        return f"{self.reward}. But {encounter_card(self.encounter_code).name} {self.harm}."


SIDE_SCHEMES = {
    "Assemble the Team": SideScheme(
        "40190a", "Team Assembled", "Once a game, everyone fetches an ally of cost 3 or less", "40199", "steals an ally"
    ),
    "Establish Safehouse": SideScheme(
        "40191a",
        "Safehouse Established",
        "A Safehouse lets alter-egos heal 2 or draw a card, once a round",
        "40201",
        "sends a support back to hand",
    ),
    "Gear Up": SideScheme(
        "40192a",
        "Geared Up",
        "Every deck gets Pouches, worth two wild resources",
        "40203",
        "costs a resource card or 2 damage",
    ),
    "Mission Prep": SideScheme(
        "40193a",
        "Mission Prepped",
        "Once a game, everyone fetches an upgrade of cost 2 or less",
        "40200",
        "discards an upgrade",
    ),
    "Practice Maneuvers": SideScheme(
        "40194a",
        "Practiced Maneuvers",
        "Events of cost 3 and up are 1 cheaper",
        "40198",
        "hits for your dearest event’s cost",
    ),
    "Prepare Defenses": SideScheme(
        "40195a",
        "Prepared Defenses",
        "Heroes have 1 more DEF, and retaliate 1",
        "40202",
        "amplifies until its 6 threat is gone",
    ),
}
MARAUDERS = ("Arclight", "Blockbuster", "Chimera", "Greycrow", "Harpoon", "Riptide", "Vertigo")
MORLOCKS = 4
HOPE, _BASIC_HOPE = "40130", "40204"
_SCENARIOS = range(1, 6)


class NextEvolution(Logbook):
    campaign_box = "next-evolution"
    entries = (
        *(
            LogEntry(f"scheme_{number}", "pick", f"Side scheme {number}", "next-schemes", tuple(SIDE_SCHEMES))
            for number in _SCENARIOS
        ),
        LogEntry(
            "earned",
            "picks",
            "Environments earned",
            "next-environments",
            tuple(each.environment for each in SIDE_SCHEMES.values()),
        ),
        LogEntry("marauders", "picks", "Marauders defeated", "next-marauders", MARAUDERS),
        LogEntry("morlocks", "number", "Morlocks saved", "next-morlocks", highest=MORLOCKS),
        LogEntry("hope_3", "number", "Hope’s damage after Juggernaut", "next-hope"),
        LogEntry("hope_4", "number", "Hope’s damage after Sinister", "next-hope"),
    )

    @property
    def barred_cards(self) -> tuple[str, ...]:
        return (_BASIC_HOPE,)

    @property
    def scheme_key(self) -> str:
        return f"scheme_{self.scenario.number}"

    @property
    def side_scheme(self) -> str:
        """The one for the scenario in play or to come; empty until it is chosen."""
        return self.pick(self.scheme_key)

    def chosen_in(self, title: str) -> int:
        """The first scenario that the log has this side scheme for, or 0."""
        return next((number for number in _SCENARIOS if self.pick(f"scheme_{number}") == title), 0)

    @property
    def chosen_schemes(self) -> list[SideScheme]:
        """A paper log may be copied with only its environments, and each of those was chosen too."""
        titles = filter(None, (self.pick(f"scheme_{number}") for number in range(1, self.scenario.number + 1)))
        return list(dict.fromkeys((*(SIDE_SCHEMES[title] for title in titles), *self.environments)))

    @property
    def unlogged(self) -> list[int]:
        """The earlier scenarios that have no side scheme, unless the environments earned make up for them all."""
        blank = [number for number in range(1, self.scenario.number) if not self.pick(f"scheme_{number}")]
        known = len(self.chosen_schemes) - bool(self.side_scheme)
        return blank if known < self.scenario.number - 1 else []

    @property
    def environments(self) -> list[SideScheme]:
        """The cards that start this scenario in play, environment side up."""
        earlier = (card for title, card in SIDE_SCHEMES.items() if title != self.side_scheme)
        return [card for card in earlier if self.scenario.number > 1 and card.environment in self.picks("earned")]

    @property
    def retrying(self) -> bool:
        return any(game.scenario == self.scenario.number for game in self.record)

    @property
    def open_schemes(self) -> tuple[str, ...]:
        """Those that can be chosen for this scenario."""
        if self.side_scheme and self.retrying:
            return (self.side_scheme,)
        free = [title for title, card in SIDE_SCHEMES.items() if card not in self.chosen_schemes]
        return tuple(title for title in SIDE_SCHEMES if title in (*free, self.side_scheme))

    @property
    def hope_damage(self) -> int:
        """What she brings from the scenario before."""
        return self.number(f"hope_{self.scenario.number - 1}") if self.scenario.number > 3 else 0
