"""A field says what it refers to, and a changed name is carried into the fields that refer to it."""

from dataclasses import replace
from typing import Annotated

from assistant.core.corrections import Correct
from assistant.core.game import Value
from assistant.core.mend.names import Names
from assistant.core.mend.renaming import Rename, renamed, renames_between
from assistant.core.model import Model, Move, Name
from assistant.core.references import Ref, references
from assistant.ui.log.schema import shape_of
from tests.support.tally import TALLY, Tally

Player = Annotated[Name, Ref("player")]


class Seat(Model):
    name: Player
    motto: str = ""


class Deal(Move):
    do = "deal"
    seats: tuple[Seat, ...] = ()
    teams: dict[Annotated[Name, Ref("team")], tuple[Player, ...]] | None = None
    first: Player | None = None
    watching: Annotated[tuple[Name, ...] | None, Ref("player")] = None
    target: Annotated[Name, Ref("figure")] | None = None
    played_card: Name | None = None


CHOICES = {"player": ["Anna", "Bo"], "team": ["gold"], "figure": ["Anna", "Bo", "Drang"]}
GAME = replace(
    TALLY,
    rules={Deal: None},
    choices=lambda _state, kind: {name: name for name in CHOICES[kind]},
    values=lambda _state: {"units/Anna": Value("Anna's units", 0), "maximum:Anna": Value("Anna's maximum", 0)},
)


def test_names_are_found_in_records_lists_and_keys():
    move = Deal(seats=[Seat(name="Ana", motto="Bo")], teams={"red": ["Bo"]}, watching=["Cy"], played_card="Ana")
    found = [(each.kind, each.name) for each in references(move)]
    assert found == [("player", "Ana"), ("team", "red"), ("player", "Bo"), ("player", "Cy")]


def test_a_name_in_small_letters_is_renamed_and_an_exchange_of_places_is_not():
    old, new = Deal(teams={"red": ["Ana", "Bo"]}), Deal(teams={"gold": ["Bo", "Ana"]})
    assert renames_between(old, new) == [Rename("team", "red", "gold")]


def test_only_references_take_the_new_name():
    renames = [Rename("player", "Ana", "Anna"), Rename("team", "red", "gold"), Rename("player", "Bo", "Drang")]
    move = Deal(seats=[Seat(name="ana", motto="Ana")], teams={"red": ["Bo"]}, target="Ana", played_card="red")
    assert renamed(GAME, Tally(), move, renames) == {
        "do": "deal",
        "seats": [{"name": "Anna", "motto": "Ana"}],
        "teams": {"gold": ["Bo"]},
        "target": "Anna",
        "played_card": "red",
    }
    for key in ("units/{}", "maximum:{}"):
        assert renamed(GAME, Tally(), Correct(key=key.format("Ana"), by=1), renames)["key"] == key.format("Anna")


def test_a_form_offers_what_the_field_refers_to_whatever_it_is_called():
    shape, names = shape_of(GAME, Deal, {}), Names(GAME, Tally())
    offered = {name: list(names.of(shape.of(each).refers_to)) for name, each in shape.schema["properties"].items()}
    assert (offered["first"], offered["target"], offered["played_card"]) == (CHOICES["player"], CHOICES["figure"], [])
    assert list(names.suggest("first", "", "")) == CHOICES["player"]
