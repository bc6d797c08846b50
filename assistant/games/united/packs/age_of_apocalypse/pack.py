"""What The Age of Apocalypse adds to any game."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from assistant.core.game import Value, on, registered
from assistant.core.model import Answer, Instruction, Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.united.packs.age_of_apocalypse import dna, dna_layout
from assistant.games.united.packs.age_of_apocalypse.apocalypse import Apocalypse
from assistant.games.united.packs.age_of_apocalypse.dark_beast import DarkBeast
from assistant.games.united.packs.age_of_apocalypse.state import DnaBattle, DnaChoice, DnaTeamView, DnaView, TrackView
from assistant.games.united.rules.battle import ANY_CASE, Hero
from assistant.games.united.rules.catalogue import spelled
from assistant.games.united.rules.pack import OpenQuestion, Pack
from assistant.games.united.rules.setup import NewGame
from assistant.games.united.rules.views import Step
from assistant.games.united.rules.villains import villain_named, villain_of

X_MAN = "X-Man"
X_MAN_REMINDER = "A card that X-Man would put under his deck may go on top instead."


class _NewDnaGame(NewGame):
    dna: Annotated[dna_layout.Layout, ANY_CASE, AfterValidator(dna_layout.checked)] | None = Field(
        default=None, title="DNA layout"
    )


def _answers(choice: DnaChoice | None) -> dict[str, str]:
    """What `choose_dna` takes now, each with its wording."""
    if choice is None:
        return {}
    if choice.taken:
        return {name: f"Take the {name} one" for name, slot in choice.options.items() if slot != choice.taken}
    none = "Neither" if len(choice.options) == 2 else "Leave it"
    return {**{name: name.capitalize() for name in choice.options}, "none": none}


def _track(battle: DnaBattle) -> TrackView:
    choice = battle.dna.choice
    return TrackView(
        layout=dna_layout.layout_of(battle),
        example=dna_layout.LAYOUT not in battle.facts,
        open=tuple(sorted({slot for team in range(len(battle.teams)) for slot in dna.open_slots(battle, team)})),
        pressure_column=battle.facts.get(dna_layout.MARKER),
        choices=_answers(choice),
        must_choose=bool(choice and not choice.taken),
    )


class AgeOfApocalypse(Pack[DnaBattle]):
    villains = (("Apocalypse (Age of Apocalypse)", Apocalypse), ("Dark Beast", DarkBeast))
    parts = (DnaBattle, _NewDnaGame, DnaView, DnaTeamView)
    rules = registered(on(dna.ChooseDna, dna.choose))
    answers = MappingProxyType({dna.ChooseDna: "dna"})

    def screens(self) -> Any:
        from assistant.games.united.packs.age_of_apocalypse.panels.screens import SCREENS

        return SCREENS

    def started(self, battle: DnaBattle, move: _NewDnaGame, play: Play) -> DnaBattle:
        if not move.dna:
            return battle
        if not villain_of(battle).has_dna_track:
            raise Refusal("Only Dark Beast has a DNA track.", "dna")
        return play.remember(battle, dna_layout.LAYOUT, dna_layout.written(move.dna))

    def setup_steps(self, battle: DnaBattle) -> list[Step]:
        if all(hero.name != X_MAN for hero in battle.heroes):
            return []
        rest = "His Equipment card too, if allowed. Shuffle the rest."
        return [Step("X-Man picks his first 3 cards from all 16", rest, "x-man")]

    def reminder(self, hero: Hero) -> str:
        return X_MAN_REMINDER if hero.name == X_MAN else ""

    def turn_ends(self, battle: DnaBattle, play: Play) -> DnaBattle:
        return dna.drop_choice(battle, play)

    def game_ends(self, battle: DnaBattle) -> DnaBattle:
        return battle.but(dna=battle.dna.but(choice=None))

    def questions(self, battle: DnaBattle) -> Iterable[OpenQuestion]:
        choice = battle.dna.choice
        if choice and (battle.asked == "dna" or not choice.taken):
            moves = {label: dna.ChooseDna.model_validate({"slot": slot}) for slot, label in _answers(choice).items()}
            asks = Instruction(
                text="Lose the other DNA token instead?" if choice.taken else "Which DNA token goes?",
                rule="dna-ko" if choice.taken else "dna-shared",
                key="question/dna",
                answers=tuple(Answer.of(label, move) for label, move in moves.items()),
            )
            yield OpenQuestion("dna", 20, asks)

    def values(self, battle: DnaBattle) -> Mapping[str, Value[DnaBattle]]:
        if not villain_of(battle).has_dna_track:
            return {}
        return {"gene_pool": Value("Gene Pool", battle.gene_pool, lambda now, to, _play: now.but(gene_pool=to), 0, 99)}

    def fact(self, key: str) -> tuple[str, Any] | None:
        return {
            dna_layout.LAYOUT: ("Restore Mutant DNA layout", dna_layout.Text),
            dna_layout.MARKER: ("Restore Mutant DNA, column that brings Under Pressure", dna_layout.ColumnNumber),
        }.get(key)

    def fact_changed(self, battle: DnaBattle, key: str, play: Play) -> DnaBattle:
        if key == dna_layout.LAYOUT:
            battle = dna.relaid(battle, play)
        if key in (dna_layout.LAYOUT, dna_layout.MARKER):
            battle = battle.but(dna=battle.dna.but(marker_passed=False))
        return battle

    def unasked(self, battle: DnaBattle | None, move: Move) -> Iterable[str]:
        if isinstance(move, NewGame) and not villain_named(spelled("villains", move.villain)).has_dna_track:
            return ("dna",)
        return ()

    def view(self, battle: DnaBattle) -> dict[str, Any]:
        track = _track(battle) if villain_of(battle).has_dna_track else None
        filled = tuple(
            tuple((column, row) in battle.dna.filled for row in range(len(slots)))
            for column, slots in enumerate(track.layout if track else ())
        )
        return {"gene_pool": battle.gene_pool, "dna": filled, "dna_track": track}

    def team_view(self, battle: DnaBattle, team: int) -> dict[str, Any]:
        villain = villain_of(battle)
        slots = dna.open_slots(battle, team) if villain.has_dna_track else []
        return {
            "dna_next": villain.wants(battle, team),
            "dna_takes": tuple(dna.kind_of(battle, slot) for slot in slots),
        }
