"""The Skrulls: four figures, and their own turn sequence."""

from pydantic import Field

from assistant.core.model import Answer, Instruction, Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.packs.secret_invasion.state import Blow, InvasionBattle
from assistant.games.united.rules.battle import RING, opposite
from assistant.games.united.rules.health import figure_name, health, land
from assistant.games.united.rules.views import Step, TrackedNumber
from assistant.games.united.rules.villains.base import Villain

_RULE = "skrulls-super-villain"


class SaveSkrull(Move):
    do = "save_skrull"
    spend: bool = Field(default=True, title="Spend a Crisis token")


def let_fall(battle: InvasionBattle, play: Play) -> InvasionBattle:
    """A blow that nobody cancelled lands."""
    blow = battle.blow
    return land(battle.but(blow=None), blow.figure, blow.amount, blow.team, play) if blow else battle


def save_skrull(battle: InvasionBattle, move: SaveSkrull, play: Play) -> InvasionBattle:
    if battle.blow is None:
        raise Refusal("No Skrull is about to be defeated.", _RULE)
    if not move.spend:
        return let_fall(battle, play)
    if not battle.crisis:
        raise Refusal("The dashboard has no Crisis token to spend.", _RULE)
    figure = battle.blow.figure
    name = figure_name(battle, figure)
    battle = battle.with_figure(figure, damage=battle.figures[figure].damage - battle.hurt.get(name, 0))
    play.label = f"Save {name}"
    spent = f"1 Crisis token spent, {battle.crisis - 1} left"
    play.note(f"{name} ignored this turn's damage, and has {health(battle, figure)} health: {spent}.", "skrull-save")
    return battle.but(blow=None, crisis=battle.crisis - 1, hurt={**battle.hurt, name: 0})


def question(battle: InvasionBattle, blow: Blow) -> Instruction:
    name = figure_name(battle, blow.figure)
    back = (health(battle, blow.figure) or 0) + battle.hurt.get(name, 0)
    answers = Answer.of("Spend 1 Crisis", SaveSkrull()), Answer.of("Let it fall", SaveSkrull(spend=False))
    return Instruction(
        text=f"Spend a Crisis token to save {name}?",
        rule="skrull-save",
        detail=f"It cancels all of this turn's damage, which leaves {back} health.",
        key="question/blow",
        answers=answers,
    )


class Skrulls(Villain[InvasionBattle]):
    figure_names = ("Skrull 1", "Skrull 2", "Skrull 3", "Skrull 4")

    def hero_turns(self, battle: InvasionBattle) -> int:
        if len(battle.heroes) == 2:
            return 2
        usual = super().hero_turns(battle)
        return usual + 1 if len(battle.heroes) == 4 else usual

    def arrange(self, battle: InvasionBattle) -> InvasionBattle:
        if not battle.versus:
            return battle
        for seat in range(len(battle.heroes)):
            if battle.team_of(seat) != battle.initiative:
                battle = battle.with_hero(seat, at=opposite(battle.start))
        for figure, steps in enumerate((1, 2, 4, 5)):
            battle = battle.with_figure(figure, at=(battle.start + steps) % RING)
        return battle

    def setup_steps(self, battle: InvasionBattle) -> list[Step]:
        if not battle.versus:
            return [Step("Set out the four Skrulls", "Follow their dashboard.", "skrulls")]
        first, second = battle.teams[battle.initiative].name, battle.teams[1 - battle.initiative].name
        return [
            Step(f"{first} picks a starting Location and its Threat", "They have the Initiative.", "skrulls-teams"),
            Step(f"{second} starts opposite, and picks a Threat", "", "skrulls-teams"),
            Step("Fill the other four Locations", "Each gets one Skrull and one of the Threats left.", "skrulls-teams"),
        ]

    def can_ignore_defeat(self, battle: InvasionBattle) -> bool:
        return battle.mode == "super-villain" and battle.crisis > 0

    def health_becomes_crisis(self, battle: InvasionBattle) -> bool:
        return battle.mode == "super-villain"

    def numbers(self, battle: InvasionBattle) -> list[TrackedNumber]:
        if battle.mode != "super-villain":
            return []
        return [TrackedNumber("Crisis", "villain_crisis", battle.crisis, rule=_RULE)]

    def before_damage(self, battle: InvasionBattle, play: Play) -> InvasionBattle:
        return let_fall(battle, play)

    def holds_damage(
        self, battle: InvasionBattle, figure: int, amount: int, team: int, play: Play
    ) -> InvasionBattle | None:
        if not self.can_ignore_defeat(battle):
            return None
        play.note(f"{figure_name(battle, figure)} would be defeated: a Crisis token can cancel the damage.", _RULE)
        return battle.but(blow=Blow(figure=figure, amount=amount, team=team), asked="blow")

    def health_lost(self, battle: InvasionBattle, figure: int, amount: int) -> InvasionBattle:
        name = figure_name(battle, figure)
        return battle.but(blow=None, hurt={**battle.hurt, name: max(0, battle.hurt.get(name, 0) + amount)})

    def gains_instead(self, battle: InvasionBattle, play: Play) -> InvasionBattle:
        play.note(
            f"Crisis in place of health: the dashboard holds {counted(battle.crisis + 1, 'Crisis token')}.", _RULE
        )
        return battle.but(crisis=battle.crisis + 1)

    def team_score(self, battle: InvasionBattle, dealt: int, defeated: bool, last: bool, play: Play) -> int:
        if not defeated:
            return 0
        overkill = "Overkill applies: this was the last" if last else "no Overkill until the last"
        play.note(f"The team took 3 Health tokens for the Skrull; {overkill}.", "skrulls-teams")
        return 3

    def overflow_scope(self, battle: InvasionBattle, play: Play) -> None:
        if battle.versus:
            team = battle.teams[battle.initiative].name
            play.instruct(f"Apply the overflow only to {team}", "skrulls-teams", "That team has the Initiative.")
