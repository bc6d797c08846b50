"""The solo mode: one player runs three heroes from one hand."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Answer, Instruction, Model
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.ending import ended
from assistant.games.united.rules.views import Step, TrackedNumber

HEROES = 3


class SoloOptions(Model):
    """The fields of a first move, beside its `mode`, that say how a lone player plays."""

    solo: bool = Field(default=False, title="One player runs three heroes")
    solo_knockouts: Annotated[int, Field(ge=0, le=2)] | None = Field(default=None, title="KOs that solo survives")

    def solo_rules(self, mode: str) -> tuple[bool, int]:
        """Whether the game is solo, and how many KOs it survives."""
        solo = self.solo or mode == "solo"
        if solo and mode == "team-vs-team":
            raise Refusal("The app has no solo form of Team vs Team, as no source gives its rules.", "solo")
        if self.solo_knockouts and not solo:
            raise Refusal("“solo_knockouts” belongs to the solo mode.", "solo")
        if self.solo_knockouts is not None:
            return solo, self.solo_knockouts
        return solo, 1 if solo and mode == "super-villain" else 0


def options(mode: str, solo: bool, knockouts: int) -> dict[str, object]:
    """The arguments of `new` that set such a game up again, beside its mode."""
    return {"solo": solo and mode != "solo", "solo_knockouts": knockouts}


def setup_step(battle: Battle) -> Step:
    survived = f"You survive {counted(battle.solo_knockouts, 'KO')}." if battle.solo_knockouts else "One KO loses."
    return Step("Shuffle the three decks together; draw 5", f"Include any Starting Hand card. {survived}", "solo")


def question(battle: Battle) -> Instruction:
    """Its answer ends this turn and begins that hero's."""
    down = all(hero.down for hero in battle.heroes)
    first = "Stand all three up, and draw up to 6 cards." if down else ""
    answers = tuple(Answer(label=hero.name, move={"do": "end_turn", "next": hero.name}) for hero in battle.heroes)
    return Instruction(
        text="Draw a card. Who plays next?", rule="solo", detail=first, key="question/solo", answers=answers
    )


def knocked_out(battle: Battle, play: Play) -> Battle:
    """Follows the counting of a KO: it loses the game, or lays all three heroes down."""
    if battle.knockouts > battle.solo_knockouts:
        why = f"KO number {battle.knockouts}" if battle.solo_knockouts else "the first KO"
        return ended(battle, "lost", f"The heroes lose: in solo, {why} ends the game.", "solo", play)
    left = battle.solo_knockouts - battle.knockouts
    play.instruct("Lay all three heroes down", "solo-ko", "You can survive 1 more." if left else "The next KO loses.")
    return battle.but(heroes=tuple(hero.but(down=True) for hero in battle.heroes))


def tracked(battle: Battle) -> list[TrackedNumber]:
    if not battle.solo_knockouts:
        return []
    return [TrackedNumber("Solo KOs", "knockouts", battle.knockouts, battle.solo_knockouts + 1, "solo-ko")]
