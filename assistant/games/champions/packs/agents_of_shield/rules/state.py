"""The evidence, whom it points to, and the log."""

from itertools import product

from assistant.games.champions.packs.agents_of_shield.rules.boardroom import BY_TITLE, MEMBERS
from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.state import Logbook

Cards = tuple[str, ...]

KINDS = {
    "Means": ("Medical Records", "Wiretap", "Security Scanner"),
    "Motive": ("Money", "Blackmail", "Ideology"),
    "Opportunity": ("Security Clearance", "Travel", "Authority"),
}
EVIDENCE = {
    title: f"{aspect} {kind}"
    for kind, titles in zip(("ally", "upgrade", "support"), KINDS.values(), strict=True)
    for aspect, title in zip(("Protection", "Justice", "Aggression"), titles, strict=True)
}
"""What each card lets the players fetch as a game is set up."""
_GRID = "MMT MSM TMT  MMS MSS SST  MTT TSS TST"
"""The members' initials: a block for each means, a group for each motive, and a letter for each opportunity."""
_BY_INITIAL = {each.word[0]: each for each in MEMBERS}
COMBINATIONS = {
    cards: _BY_INITIAL[letter] for cards, letter in zip(product(*KINDS.values()), "".join(_GRID.split()), strict=True)
}
ADAPTOIDS = {
    "Flying Upgrade": "50109",
    "Psionic Upgrade": "50110",
    "Sarah Garza Upgrade": "50111",
    "Strong Upgrade": "50112",
}
JOLT = "Jolt"
THUNDERBOLTS = {
    JOLT: "50133",
    "Moonstone": "50139",
    "Songbird": "50143",
    "Black Widow": "50148",
    "Radioactive Man": "50152",
    "MACH-IV": "50156",
    "Batroc": "50161",
    "Joystick": "51039",
    "Atlas": "52035",
    "Fixer": "53038",
    "Blizzard": "54034",
}
OWN_ENVELOPES, APP_DRAWS = "We use the box’s envelopes", "The app draws"


class AgentsOfShield(Logbook):
    campaign_box = "agents-of-shield"
    entries = (
        *(LogEntry(each.key, "number", f"{each.word} secrets", "shield-board") for each in MEMBERS),
        LogEntry("turned", "picks", "Members who have turned", "shield-board", tuple(BY_TITLE)),
        LogEntry("evidence", "picks", "Evidence", "shield-evidence", tuple(EVIDENCE)),
        LogEntry("owed", "number", "Evidence still to draw", "shield-evidence", highest=6),
        LogEntry("in_play", "number", "Minions, side schemes", "shield-carried"),
        LogEntry("captives", "number", "Rescued captives", "shield-carried", highest=4),
        LogEntry("adaptoids", "picks", "Adaptoid environments", "shield-carried", tuple(ADAPTOIDS)),
        LogEntry("thunderbolts", "picks", "Surviving Thunderbolts", "shield-carried", tuple(THUNDERBOLTS)),
        LogEntry("uncovered", "picks", "Evidence from the Zemo game", "shield-accusation", tuple(EVIDENCE)),
        LogEntry("mole", "pick", "The mole", "shield-accusation", tuple(BY_TITLE)),
    )

    @property
    def app_draws(self) -> bool:
        return self.choice("envelopes") == APP_DRAWS

    @property
    def facing_zemo(self) -> bool:
        return self.attempt is not None and self.attempt.scenario == len(self.scenarios)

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
        return not self.found and any(game.scenario == len(self.scenarios) and not game.won for game in self.record)

    @property
    def owed(self) -> int:
        return self.number("owed") if len(self.possible) > 1 else 0
