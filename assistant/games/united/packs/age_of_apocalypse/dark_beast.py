"""Dark Beast, whose one mission is the DNA track."""

from collections.abc import Sequence
from typing import cast

from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.packs.age_of_apocalypse import dna
from assistant.games.united.packs.age_of_apocalypse.dna_layout import LAYOUT, layout_of
from assistant.games.united.packs.age_of_apocalypse.state import DnaBattle
from assistant.games.united.rules import printed
from assistant.games.united.rules.battle import Kind
from assistant.games.united.rules.effects import Effect
from assistant.games.united.rules.views import Step, TrackedNumber
from assistant.games.united.rules.villains.base import Mission, Villain


class DarkBeast(Villain[DnaBattle]):
    bam = Effect("damage", here="one", adjacent="one")
    has_dna_track = True
    vulnerability_rule = draw_rule = "dna-rewards"

    def setup_steps(self, battle: DnaBattle) -> list[Step]:
        if not battle.versus:
            steps = [Step(f"Lay out {dna.TITLE}", "It replaces all three missions.", "dna")]
        else:
            top, bottom = (team.name for team in battle.teams)
            steps = [
                Step(f"Lay out {dna.TITLE}", f"{top} fills the top row, {bottom} the bottom.", "dna-teams"),
                Step("Leave out the Team Mission cards", "Keep the Damage dashboard to one side.", "dna-teams"),
            ]
        if LAYOUT not in battle.facts:
            how = "Until then it is an example. Mutant DNA: Edit the layout."
            steps.append(Step("Match the app's DNA track to your card", how, "dna-layout"))
        return steps

    def missions(self, battle: DnaBattle) -> tuple[Mission, ...]:
        layout = layout_of(battle)
        return (Mission(dna.TITLE, len(layout) if battle.versus else sum(map(len, layout)), "dna", "dna"),)

    def placed(self, battle: DnaBattle, team: int, mission: Mission) -> int:
        return dna.reach(battle, team) if battle.versus else len(battle.dna.filled)

    def add_token(self, battle: DnaBattle, team: int, kind: Kind, play: Play) -> DnaBattle:
        return dna.place(battle, team, kind, play)

    def mission_for(self, battle: DnaBattle, kind: str | None) -> Mission | None:
        return None if kind == "pair" else self.missions(battle)[0]

    def take_token(self, battle: DnaBattle, team: int, mission: Mission, kind: str | None, play: Play) -> DnaBattle:
        battle = battle.but(dna=battle.dna.but(complete=tuple(each for each in battle.dna.complete if each != team)))
        return dna.take_rightmost(battle, team, play, "dna-effects", cast("Kind | None", kind))

    def wants(self, battle: DnaBattle, team: int) -> str:
        return dna.wanted(battle, team)

    def tokens_placed(self, battle: DnaBattle, mission: Mission) -> int:
        return len(battle.dna.filled)

    def settle(self, battle: DnaBattle, play: Play) -> DnaBattle:
        return dna.latched(battle)

    def numbers(self, battle: DnaBattle) -> list[TrackedNumber]:
        return [TrackedNumber("Gene Pool", "gene_pool", battle.gene_pool, rule="gene-pool")]

    def under_pressure(self, battle: DnaBattle) -> bool:
        return battle.dna.marker_passed or super().under_pressure(battle)

    def protection(self, battle: DnaBattle, done: Sequence[str]) -> str:
        return "" if done else dna.TITLE

    def heroes_draw(self, battle: DnaBattle, done: Sequence[str]) -> bool:
        return bool(done)

    def mission_reward(self, battle: DnaBattle, play: Play) -> None:
        who = "Mutants of a team that has restored its DNA" if battle.versus else "Mutant heroes"
        play.withdraw("mutants")  # One shared token can complete both teams' rows.
        play.instruct(f"{who}: use Special Effects from now on", "dna-rewards", "As we read his dashboard.", "mutants")

    def knocked_out(self, battle: DnaBattle, seat: int, play: Play) -> DnaBattle:
        if not printed.as_shipped(battle, self.name, "ko"):
            return super().knocked_out(battle, seat, play)
        team = battle.team_of(seat)
        if team in battle.dna.complete:
            play.note("No BAM!, and the completed DNA track loses nothing.", "dna-ko")
            return battle
        play.note("Dark Beast did not BAM! on a KO.", "dna-ko")
        return dna.take_rightmost(battle, team, play, "dna-ko")

    def overflow(self, battle: DnaBattle, place: int | None, play: Play) -> DnaBattle:
        holds = f"The Gene Pool holds {counted(battle.gene_pool + 1, 'token')}."
        play.instruct("Put the token that does not fit in the Gene Pool", "gene-pool", holds)
        return battle.but(gene_pool=battle.gene_pool + 1)
