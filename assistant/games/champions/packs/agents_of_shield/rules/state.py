"""The campaign's log, and what follows from the evidence in it."""

from itertools import product

from assistant.games.champions.packs.agents_of_shield.rules.boardroom import BY_TITLE, FIRST_SECRETS, MEMBERS, Member
from assistant.games.champions.packs.agents_of_shield.rules.cards import (
    ADAPTOIDS,
    EVIDENCE,
    KINDS,
    MOST_CAPTIVES,
    THUNDERBOLTS,
    Cards,
)
from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.state import Logbook

OWN_ENVELOPES, APP_DRAWS = "We use the box’s envelopes", "The app draws"
LOGGED_SCENARIOS = (1, 2, 3, 4)
SECRETS = {
    (each, number): LogEntry(
        f"{each.key}_{number}", "number", f"{each.word} secrets after scenario {number}", "shield-board"
    )
    for each in MEMBERS
    for number in LOGGED_SCENARIOS
}
OWED = LogEntry("owed", "number", "Evidence still to draw", "shield-evidence", highest=6)


class AgentsOfShield(Logbook):
    campaign_box = "agents-of-shield"
    entries = (
        *SECRETS.values(),
        LogEntry("in_play", "number", "Minions, side schemes", "shield-carried"),
        LogEntry("captives", "number", "Rescued captives", "shield-carried", highest=MOST_CAPTIVES),
        LogEntry("adaptoids", "picks", "Adaptoid environments", "shield-carried", tuple(ADAPTOIDS)),
        LogEntry("thunderbolts", "picks", "Surviving Thunderbolts", "shield-carried", tuple(THUNDERBOLTS)),
        LogEntry("turned", "picks", "Members who have turned", "shield-board", tuple(BY_TITLE)),
        LogEntry("evidence", "picks", "Evidence", "shield-evidence", tuple(EVIDENCE)),
        OWED,
        LogEntry("uncovered", "picks", "Evidence from the Zemo game", "shield-accusation", tuple(EVIDENCE)),
        LogEntry("mole", "pick", "The mole", "shield-accusation", tuple(BY_TITLE)),
    )

    def secrets(self, member: Member) -> int:
        """Those that the member takes into the next scenario, or took into the one in play."""
        if self.scenario.number == 1:
            return FIRST_SECRETS
        return self.number(SECRETS[member, self.scenario.number - 1].key)

    @property
    def app_draws(self) -> bool:
        return self.choice("envelopes") == APP_DRAWS

    @property
    def facing_zemo(self) -> bool:
        return self.attempt is not None and self.attempt.scenario == len(self.scenarios)

    @property
    def losses_to_zemo(self) -> int:
        """The evidence is sealed afresh after each."""
        return sum(game.scenario == len(self.scenarios) and not game.won for game in self.record)

    @property
    def found(self) -> Cards:
        return (*self.picks("evidence"), *self.picks("uncovered"))

    def unseen(self, kind: str) -> Cards:
        """One of these is the mole's."""
        return tuple(title for title in KINDS[kind] if title not in self.found)

    @property
    def possible(self) -> list[Cards]:
        """The combinations that are not crossed out."""
        return list(product(*map(self.unseen, KINDS)))

    @property
    def to_reseal(self) -> bool:
        """True from a loss to Zemo until the first card of the new deal is entered."""
        return not self.found and self.losses_to_zemo > 0

    @property
    def owed(self) -> int:
        return self.number("owed") if len(self.possible) > 1 else 0
