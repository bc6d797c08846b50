"""The Skrulls: four figures, and their own turn sequence."""

from assistant.core.play import Play
from assistant.games.united.rules.state import RING, Battle
from assistant.games.united.rules.view_parts import Step
from assistant.games.united.rules.villains.base import Villain


class Skrulls(Villain):
    figure_names = ("Skrull 1", "Skrull 2", "Skrull 3", "Skrull 4")

    def hero_turns(self, battle: Battle) -> int:
        if len(battle.heroes) == 2:
            return 2
        return super().hero_turns(battle) + (len(battle.heroes) == 4)

    def arrange(self, battle: Battle) -> Battle:
        if not battle.versus:
            return battle
        for seat in range(len(battle.heroes)):
            if battle.team_of(seat) != battle.initiative:
                battle = battle.with_hero(seat, at=(battle.start + 3) % RING)
        for figure, steps in enumerate((1, 2, 4, 5)):
            battle = battle.with_figure(figure, at=(battle.start + steps) % RING)
        return battle

    def setup_steps(self, battle: Battle) -> list[Step]:
        if not battle.versus:
            return [Step("Set out the four Skrulls", "Follow their dashboard.", "skrulls")]
        first, second = battle.teams[battle.initiative].name, battle.teams[1 - battle.initiative].name
        return [
            Step(f"{first} picks a starting Location and its Threat", "They have the Initiative.", "skrulls-teams"),
            Step(f"{second} starts opposite, and picks a Threat", "", "skrulls-teams"),
            Step("Fill the other four Locations", "Each gets one Skrull and one of the Threats left.", "skrulls-teams"),
        ]

    def can_ignore_defeat(self, battle: Battle) -> bool:
        return battle.mode == "super-villain" and battle.crisis > 0

    def health_becomes_crisis(self, battle: Battle) -> bool:
        return battle.mode == "super-villain"

    def team_score(self, battle: Battle, dealt: int, defeated: bool, last: bool, play: Play) -> int:
        if not defeated:
            return 0
        overkill = "Overkill applies: this was the last" if last else "no Overkill until the last"
        play.note(f"The team takes 3 Health tokens for the Skrull; {overkill}.", "skrulls-teams")
        return 3

    def overflow_scope(self, battle: Battle, play: Play) -> None:
        if battle.versus:
            play.note(
                f"It reaches only {battle.teams[battle.initiative].name}, who has the Initiative.", "skrulls-teams"
            )
