"""The moves that answer Do now. They stand apart so that any rule can offer them."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name, Prose
from assistant.core.references import Ref
from assistant.games.champions.rules.state import CardId, PlayerName

Points = Annotated[int, Field(ge=1, le=999)]


class TakeDamage(Move):
    """Carries out an instruction that deals damage: to one hero, or with no player to each."""

    do = "take"
    amount: Annotated[int, Field(ge=0, le=999)] = Field(default=1, title="Damage (0 if it was entered by hand)")
    player: PlayerName | None = Field(default=None, title="Player, unless it was each of them")
    piercing: bool = False
    attacker: CardId | None = Field(default=None, title="Minion whose attack it was")
    instruction: Prose = ""


class Activate(Move):
    """Resolves one enemy's attack or scheme in the villain phase; by default, the next that is due."""

    do = "activate"
    amount: Annotated[int, Field(ge=0, le=999)] = Field(default=0, title="Damage taken, or threat placed")
    player: PlayerName | None = None
    card: CardId | None = Field(default=None, title="Minion, if it was not the villain")


class SkipActivations(Move):
    """Leaves the rest of this villain phase's activations to the players."""

    do = "skip_activations"


class Act(Move):
    """Does one of the things that the board's `actions` list."""

    do = "act"
    action: Annotated[Name, Ref("action")]
    instruction: Prose = ""
