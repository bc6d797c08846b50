"""The campaign's missions and Overseers, and its log."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from assistant.core.game import Status
from assistant.core.model import Model
from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.keeping import passed_entry
from assistant.games.champions.rules.logbook.state import Logbook
from assistant.games.champions.rules.state import BoardState


class Mission(NamedTuple):
    setup: str
    won_now: str
    """What the players do as it is defeated, as `lost_now` is after the last attempt."""
    lost_now: str
    prize: str
    """What defeating it does for the rest of the campaign, as `price` is for not doing so."""
    price: str


SEATTLE, EVACUATE = "Liberate the Seattle Core", "Evacuate Survivors"
WALL, MUTANTS, PROFESSOR = "Sabotage the Sea Wall", "Find Lost Mutants", "Protect the Professor"
DESPERATE, REFUGEES, SEA_WALL = "Desperate Measures", "Panicked Refugees", "North American Sea Wall"
MISSIONS = {
    SEATTLE: Mission(
        f"Set the copies of {DESPERATE} aside.",
        f"Everyone takes a {DESPERATE} into hand",
        "",
        f"{DESPERATE} each",
        f"No {DESPERATE}",
    ),
    EVACUATE: Mission(
        f"Shuffle a {REFUGEES} into each deck.",
        "Everyone fetches any card from their deck or discards",
        "Deal everyone a facedown encounter card",
        "An upgrade each",
        f"{REFUGEES} in each deck",
    ),
    WALL: Mission(
        f"Shuffle {SEA_WALL} into the encounter deck.",
        f"Take {SEA_WALL} out of the game; everyone deals 3 damage to an enemy",
        f"Find {SEA_WALL}, reveal it, and shuffle",
        "A support each",
        "The Sea Wall in every game",
    ),
    MUTANTS: Mission(
        "Set the four campaign allies aside.",
        "Everyone takes a campaign ally into hand",
        "Everyone discards a card from hand",
        "A campaign ally each",
        "No campaign allies",
    ),
    PROFESSOR: Mission(
        "Professor X cannot enter play.",
        "Everyone fetches an ally from their deck or discards",
        "",
        "The whole campaign",
        "The campaign is lost",
    ),
}
DRAWN = (SEATTLE, EVACUATE, WALL, MUTANTS)
SHADOW_KING, SUGAR_MAN = "The Shadow King", "Sugar Man"
SINISTER, ABYSS, MIKHAIL = "Mister Sinister", "Abyss", "Mikhail Rasputin"
OVERSEERS = {
    SINISTER: "No two allies get cards with the same icon.",
    SHADOW_KING: "Each mental icon adds 2 mission threat.",
    ABYSS: "Abyss takes each card with a wild icon.",
    SUGAR_MAN: "Each physical icon heals Sugar Man by 3.",
    MIKHAIL: "Each energy icon: 1 damage to an ally there.",
}
PER_PLAYER = 5
"""A mission's starting threat, and also an Overseer's hit points."""
HEAL_THREAT = 3

_RULE = "aoa-rewards"
_ALLIES = ("Destiny", "Blink", "Morph", "X-Man")
UPGRADE = LogEntry("upgrade", "pick", "Chosen upgrade", _RULE, each_player=True, in_deck=True, cards="upgrade")
SUPPORT = LogEntry("support", "pick", "Chosen support", _RULE, each_player=True, in_deck=True, cards="support")
ALLY = LogEntry("ally", "pick", "Campaign ally", _RULE, _ALLIES, each_player=True, in_deck=True, unique=True)
REWARDS = {UPGRADE: EVACUATE, SUPPORT: WALL, ALLY: MUTANTS}


Resource = Literal["energy", "mental", "physical", "wild"]


class Ally(Model):
    """An ally at the mission, with all that its upgrades add to its numbers."""

    id: str
    owner: int
    attack: int
    thwart: int
    hit_points: int
    """Those that it has left."""
    icon: Resource
    desperate: bool = False
    """True if it has Desperate Measures."""


class Board(BoardState):
    mission_allies: tuple[Ally, ...] = ()


class AgeOfApocalypse(Logbook):
    campaign_box = "age-of-apocalypse"
    one_try = False
    board_type = Board
    entries = (
        *REWARDS,
        passed_entry(_RULE, *REWARDS),
        LogEntry("defeated", "picks", "Missions defeated", "aoa-missions", tuple(MISSIONS)),
        LogEntry("failed", "picks", "Missions not defeated", "aoa-missions", tuple(MISSIONS)),
        LogEntry("overseers", "picks", "Overseers defeated", "aoa-overseers", tuple(OVERSEERS)),
    )

    board: Board | None = None

    @property
    def status(self) -> Status:
        """Winning the last scenario is not enough."""
        status = super().status
        return "lost" if status == "won" and not self.achieved(PROFESSOR) else status

    def achieved(self, mission: str) -> bool:
        return mission in self.picks("defeated")

    def missed(self, mission: str) -> bool:
        return mission in self.picks("failed") and not self.achieved(mission)

    @property
    def mission(self) -> str:
        """That of the game in play."""
        return self.choice("mission") or PROFESSOR

    @property
    def starting_threat(self) -> int:
        return PER_PLAYER * len(self.players) + HEAL_THREAT * sum(player.healed for player in self.players)

    @property
    def earned(self) -> Sequence[LogEntry]:
        return [reward for reward, mission in REWARDS.items() if self.achieved(mission)]

    @property
    def campaign_cards(self) -> Sequence[str]:
        return [*super().campaign_cards, DESPERATE, REFUGEES]

    def gained(self, seat: int) -> Sequence[str]:
        for_all = {DESPERATE: self.achieved(SEATTLE), REFUGEES: self.missed(EVACUATE)}
        return [*super().gained(seat), *(title for title, held in for_all.items() if held)]
