"""What United's panels used before they had a Do now area."""

from assistant.games.united.packs.age_of_apocalypse.dna import ChooseDna
from assistant.games.united.packs.age_of_apocalypse.panels.track import view_of
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.prompt import Question

WIDE = 456


def dna_choice(panel: BattlePanel) -> Question | None:
    track = view_of(panel).dna_track
    if not track or not track.choices:
        return None
    answers = tuple(
        panel.option(text, ChooseDna.model_validate({"slot": slot})) for slot, text in track.choices.items()
    )
    text = "Which token goes?" if track.must_choose else "A token is off. The other one instead?"
    return Question("Mutant DNA", text, answers)
