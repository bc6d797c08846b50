"""Every move of a game of Legendary. docs/script-legendary.md describes them."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.core.game import Result
from assistant.core.model import Amount, Count, Move, Name, New, Prose
from assistant.games.legendary.rules.state import Held, Target

Few = Annotated[int, Field(ge=0, le=99)]
Space = Literal["Sewers", "Bank", "Rooftops", "Streets", "Bridge"]


class OnBoard(Move):
    """A move that depends on the city. Without it, the app asks what it would have seen there."""

    city: bool = Field(default=True, title="Mirror the city")


class NewGame(New):
    players: tuple[Name, ...] = Field(min_length=1, max_length=5)
    mastermind: Name | None = None
    scheme: Name | None = None
    heroes: tuple[Name, ...] = Field(default=(), max_length=12)
    villain_groups: tuple[Name, ...] = Field(default=(), max_length=12)
    henchmen: tuple[Name, ...] = Field(default=(), max_length=12)
    epic: bool = False
    edition: Literal["first", "second"] = "first"
    solo_mode: Literal["original", "advanced", "what-if"] | None = None
    boxes: tuple[Name, ...] = ()
    avoid: tuple[Name, ...] = Field(default=(), title="Draw these last")
    other_sidekicks: Few | None = Field(default=None, title="Sidekicks from other sets")
    deal_sidekicks: bool = Field(default=False, title="The app deals Sidekicks")
    final_blow: bool = False
    mastermind_attack: Count | None = Field(default=None, title="Attack of another set's Mastermind")
    mastermind_vp: Few | None = Field(default=None, title="VP of each of its Tactics")
    scheme_twists: Few | None = Field(default=None, title="Twists in another set's Scheme")
    city: bool = Field(default=True, title="Mirror the city")


class Enter(OnBoard):
    do = "enter"
    villain: Name
    attack: Count | None = None
    vp: Few | None = Field(default=None, title="VP")
    prey_on: Name | None = None


class AtEnemy(Move):
    # Not a Name: an id is longer than the longest name.
    enemy: Prose


class Boost(AtEnemy):
    do = "boost"
    amount: Amount
    this_turn: bool = Field(default=False, title="For this turn only")


class Shatter(AtEnemy):
    do = "shatter"
    only: Literal["villain", "mastermind"] | None = Field(default=None, title="The card Shatters a")


class ShatterAll(Move):
    do = "shatter_all"


class Fight(AtEnemy, OnBoard):
    do = "fight"
    tactic: Name | None = None
    paid_by: tuple[Name, ...] = Field(default=(), title="Hero Names that pay")
    bodyguard: bool = False


class Prey(AtEnemy):
    do = "prey"
    player: Name | None = None
    counts: dict[Name, Count] = Field(default_factory=dict)
    on: Literal["fewest", "most"] | None = Field(default=None, title="It Preys on the")


class Relocate(AtEnemy):
    do = "move"
    to: Space


class Escape(AtEnemy):
    do = "escape"


class Remove(AtEnemy):
    do = "remove"


class Capture(AtEnemy):
    do = "capture"
    count: Amount = 1


class Bystander(Move):
    do = "bystander"


class Rescue(Move):
    do = "rescue"
    count: Few = 1
    special: Name | None = Field(default=None, title="Special Bystander")
    player: Name | None = None


class Strike(OnBoard):
    do = "strike"
    prey_on: Name | None = None


class Twist(OnBoard):
    do = "twist"
    unveiled: Name | None = Field(default=None, title="Unveiled Scheme drawn")


class Extra(Move):
    do = "extra"
    name: Name = Field(title="Extra Hero or Villain Group")


class Claim(Move):
    do = "claim"


class Answer(Move):
    do = "answer"
    choice: Prose = Field(title="Answer")


class EndTurn(OnBoard):
    do = "end_turn"


class SetTurn(Move):
    do = "set_turn"
    player: Name


class DeckOut(Move):
    do = "deck_out"
    deck: Literal["villain", "hero", "wound"]


class EndGame(Move):
    do = "end_game"
    result: Result


class Resume(Move):
    do = "resume"


class LoseTrophy(Move):
    do = "lose_card"
    player: Name
    card: Name


class RecruitSidekick(Move):
    do = "recruit_sidekick"


class GainSidekick(Move):
    do = "gain_sidekick"


class CloneSidekick(Move):
    do = "clone_sidekick"
    name: Name | None = Field(default=None, title="Sidekick")


class PlaySidekick(Move):
    do = "play_sidekick"
    name: Name | None = Field(default=None, title="Sidekick")
    attack: Count | None = None
    returns: bool = Field(default=True, title="Goes under the stack")


class Have(Move):
    do = "have"
    cards: tuple[Held, ...] = Field(min_length=1, max_length=60)


class Drop(Move):
    do = "drop"
    cost: Count | None = None
    hero: Name | None = Field(default=None, title="Hero Name")


class Duel(Move):
    do = "duel"
    attack: Count
    paid_by: tuple[Name, ...] = Field(min_length=1, title="Hero Names that pay")


class OnSum(Move):
    card: Name
    kind: Target = "hero"
    printed: Count | None = Field(default=None, title="Printed cost or Attack")


class ShatterCard(OnSum):
    do = "shatter_card"


class BoostCard(OnSum):
    do = "boost_card"
    amount: Amount


class ClearCard(Move):
    do = "clear_card"
    card: Name


class Ask(Move):
    do = "ask"
    formation: Name | None = None
    duel: Count | None = None
    clone: Name | None = None
    how: Literal["recruited", "played", "gained"] = "recruited"
    after: tuple[Name, ...] = Field(default=(), title="Classes and teams played earlier")
