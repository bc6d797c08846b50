"""Dark Beast, whose one mission is the DNA track."""

from collections.abc import Sequence

from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.rules import dna, printed
from assistant.games.united.rules.dna_layout import LAYOUT, layout_of
from assistant.games.united.rules.effects import Effect
from assistant.games.united.rules.state import Battle, Kind
from assistant.games.united.rules.view_parts import Step
from assistant.games.united.rules.villains.base import Mission, Villain


class DarkBeast(Villain):
    bam = Effect("damage", here="one", adjacent="one")
    has_dna_track = True
    vulnerability_rule = draw_rule = "dna-rewards"

    def setup_steps(self, battle: Battle) -> list[Step]:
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

    def missions(self, battle: Battle) -> tuple[Mission, ...]:
        layout = layout_of(battle)
        return (Mission(dna.TITLE, len(layout) if battle.versus else sum(map(len, layout)), "dna", "dna"),)

    def placed(self, battle: Battle, team: int, mission: Mission) -> int:
        return dna.reach(battle, team) if battle.versus else len(battle.dna.filled)

    def add_token(self, battle: Battle, team: int, kind: Kind, play: Play) -> Battle:
        return dna.place(battle, team, kind, play)

    def under_pressure(self, battle: Battle) -> bool:
        return battle.dna.marker_passed or super().under_pressure(battle)

    def protection(self, battle: Battle, done: Sequence[str]) -> str:
        return "" if done else dna.TITLE

    def heroes_draw(self, battle: Battle, done: Sequence[str]) -> bool:
        return bool(done)

    def mission_reward(self, battle: Battle, play: Play) -> None:
        play.note("As we read his dashboard, mutant heroes may now use Special Effects.", "dna-rewards")

    def knocked_out(self, battle: Battle, seat: int, play: Play) -> Battle:
        if not printed.as_shipped(battle, self.name, "ko"):
            return super().knocked_out(battle, seat, play)
        team = battle.team_of(seat)
        if team in battle.dna.complete:
            play.note("No BAM!, and the completed DNA track loses nothing.", "dna-ko")
            return battle
        play.note("Dark Beast does not BAM! on a KO.", "dna-ko")
        return dna.take_rightmost(battle, team, play, "dna-ko")

    def overflow(self, battle: Battle, place: int | None, play: Play) -> Battle:
        play.note(f"The Gene Pool holds {counted(battle.gene_pool + 1, 'token')}.", "gene-pool")
        return battle.but(gene_pool=battle.gene_pool + 1)
