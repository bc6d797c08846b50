"""Every move of a game of Legendary. docs/script-legendary.md describes them."""

from typing import Annotated, Literal, Self

from pydantic import Field

from assistant.core.content import NEWEST
from assistant.core.game import Result
from assistant.core.model import Amount, Count, Move, Name, New, Prose
from assistant.core.references import Ref
from assistant.core.words import find
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.state import Held, Target

Few = Annotated[int, Field(ge=0, le=99)]
Space = Annotated[Name, Ref("space")]
Player = Annotated[Name, Ref("player")]
_HeroName = Annotated[Name, Ref("hero-name")]
Sidekick = Annotated[Name, Ref("sidekick")]


class OnBoard(Move):
    """A move that depends on the city. Without it, the app asks what it would have seen there."""

    city: bool = Field(default=True, title="Mirror the city")


class NewGame(New):
    players: tuple[Player, ...] = Field(min_length=1, max_length=5)
    mastermind: Annotated[Name, Ref("mastermind")] | None = None
    scheme: Annotated[Name, Ref("scheme")] | None = None
    heroes: tuple[Annotated[Name, Ref("hero")], ...] = Field(default=(), max_length=12)
    villain_groups: tuple[Annotated[Name, Ref("villain-group")], ...] = Field(default=(), max_length=12)
    henchmen: tuple[Annotated[Name, Ref("henchman-group")], ...] = Field(default=(), max_length=12)
    epic: bool = False
    edition: Literal["first", "second"] = "first"
    solo_mode: Literal["original", "advanced", "what-if"] | None = None
    boxes: tuple[Annotated[Name, Ref("box")], ...] = ()
    avoid: tuple[Name, ...] = Field(default=(), title="Draw these last")
    other_sidekicks: Few | None = Field(default=None, title="Sidekicks from other sets")
    deal_sidekicks: bool = Field(default=False, title="The app deals Sidekicks")
    final_blow: bool = False
    mastermind_attack: Count | None = Field(default=None, title="Attack of another set's Mastermind")
    mastermind_vp: Few | None = Field(default=None, title="VP of each of its Tactics")
    scheme_twists: Few | None = Field(default=None, title="Twists in another set's Scheme")
    city: bool = Field(default=True, title="Mirror the city")
    feature: Annotated[Name, Ref("box")] | None = Field(default=None, title="Box to feature")
    extras: tuple[Name, ...] = Field(default=(), max_length=12, title="Extra cards that the Scheme sets aside")
    scheme_limit: Few | None = Field(default=None, title="Count at which Evil wins another set's Scheme")

    def prepared(self) -> Self:
        """Naming a later box, or using a later argument, asks for the newest content."""
        later = any(not find(box, box_names()) for box in self.boxes)
        wider = later or self.feature or self.extras or self.scheme_limit is not None
        return self.but(content=NEWEST) if wider else self


class Enter(OnBoard):
    do = "enter"
    villain: Annotated[Name, Ref("villain")]
    attack: Count | None = None
    vp: Few | None = Field(default=None, title="VP")
    prey_on: Player | None = None


class AtEnemy(Move):
    # Not a Name: an id is longer than the longest name.
    enemy: Annotated[Prose, Ref("enemy")]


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
    tactic: Annotated[Name, Ref("tactic")] | None = None
    paid_by: tuple[_HeroName, ...] = Field(default=(), title="Hero Names that pay")
    bodyguard: bool = False


class Prey(AtEnemy):
    do = "prey"
    player: Player | None = None
    counts: dict[Player, Count] = Field(default_factory=dict)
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
    special: Annotated[Name, Ref("special-bystander")] | None = Field(default=None, title="Special Bystander")
    player: Player | None = None


class Strike(OnBoard):
    do = "strike"
    prey_on: Player | None = None


class Twist(OnBoard):
    do = "twist"
    unveiled: Annotated[Name, Ref("unveiled-scheme")] | None = Field(default=None, title="Unveiled Scheme drawn")


class Extra(Move):
    do = "extra"
    name: Annotated[Name, Ref("extra")] = Field(title="Extra Hero or Villain Group")


class Claim(Move):
    do = "claim"


class Answer(Move):
    do = "answer"
    choice: Annotated[Prose, Ref("answer")] = Field(title="Answer")


class EndTurn(OnBoard):
    do = "end_turn"


class SetTurn(Move):
    do = "set_turn"
    player: Player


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
    player: Player
    card: Annotated[Name, Ref("trophy")]


class WinTrophy(Move):
    """A card joins a Victory Pile with no fight, as when the pile is counted at the end."""

    do = "add_card"
    player: Player
    card: Annotated[Name, Ref("scoring-card")]


class Ascend(Move):
    """A card becomes one more Mastermind."""

    do = "ascend"
    card: Annotated[Name, Ref("ascending")]
    attack: Count | None = None
    escaped: bool = Field(default=False, title="It has just escaped")


class TwistReturns(Move):
    do = "twist_returns"
    number: Count | None = Field(default=None, title="Which Twist")


class Transform(Move):
    do = "transform"


class Mirror(OnBoard):
    do = "mirror"


class RecruitSidekick(Move):
    do = "recruit_sidekick"


class GainSidekick(Move):
    do = "gain_sidekick"


class CloneSidekick(Move):
    do = "clone_sidekick"
    name: Sidekick | None = Field(default=None, title="Sidekick")


class PlaySidekick(Move):
    do = "play_sidekick"
    name: Sidekick | None = Field(default=None, title="Sidekick")
    attack: Count | None = None
    returns: bool = Field(default=True, title="Goes under the stack")


class Have(Move):
    do = "have"
    cards: tuple[Held, ...] = Field(min_length=1, max_length=60)


class Drop(Move):
    do = "drop"
    cost: Count | None = None
    hero: _HeroName | None = Field(default=None, title="Hero Name")


class Duel(Move):
    do = "duel"
    attack: Count
    paid_by: tuple[_HeroName, ...] = Field(min_length=1, title="Hero Names that pay")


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
    card: Annotated[Name, Ref("sum")]


class Ask(Move):
    do = "ask"
    formation: Name | None = None
    duel: Count | None = None
    clone: Name | None = None
    how: Literal["recruited", "played", "gained"] = "recruited"
    after: tuple[Name, ...] = Field(default=(), title="Classes and teams played earlier")
