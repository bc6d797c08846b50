"""A box plugs in, and changes nobody's stored game."""

import ast
import shutil
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from assistant.core import resources
from assistant.core.content import NEWEST
from assistant.core.corrections import Correct
from assistant.core.dice import Dice
from assistant.core.referee import perform, state_of
from assistant.games.legendary import packs
from assistant.games.legendary.rules import cards, ending, moves, pack
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.game import LEGENDARY
from assistant.games.legendary.rules.state import GameState
from tests.games.legendary import tiny_box

FLOOD = "Flood the Garden"


def forget_the_cards():
    for name, module in list(sys.modules.items()):
        if name.startswith("assistant.games.legendary.rules"):
            for thing in vars(module).values():
                if hasattr(thing, "cache_clear") and thing is not pack._composed:
                    thing.cache_clear()


@pytest.fixture
def ship(tmp_path):
    """Gives a function that adds the tiny box to the app, and returns the game as it then is."""

    def shipped():
        shutil.copytree(resources.resource("legendary"), tmp_path / "shipped/legendary")
        shutil.copytree(Path(tiny_box.__file__).parent / "facts", tmp_path / "shipped/legendary/tiny-box")
        patch.setattr(resources, "shipped", lambda _folder: tmp_path / "shipped")
        patch.setattr(packs, "BOXES", (*packs.BOXES, tiny_box.BOX))
        patch.setattr(pack, "_composed", cache(pack._composed.__wrapped__))
        forget_the_cards()
        return replace(LEGENDARY, state=pack.composed(GameState))

    with pytest.MonkeyPatch.context() as patch:
        yield shipped
    forget_the_cards()


def played(game, state, *line):
    for move in line:
        state, _ = perform(game, state, move, Dice(1))
        state = game.state.model_validate_json(state.model_dump_json())
    return game.view(state)


def test_a_box_made_by_the_recipe_plays(ship):
    new = moves.NewGame(players=("Ana", "Bo"), scheme=FLOOD, villain_groups=("Pond Life",), content=1)
    game, line = ship(), (new, moves.Enter(villain="Newt"), moves.Twist(), moves.Twist())
    assert played(game, None, *line).city[0].sum == "2 + 4 water"
    assert played(game, None, *line, moves.Twist()).result == "lost"


def test_a_typed_in_scheme_is_not_lost_when_a_scheme_of_that_name_ships(new, ship):
    stored = new(scheme=FLOOD, scheme_twists=8)
    stored("enter", villain="Newt", attack=5)
    before = stored.times(4, "twist")
    game = ship()
    state = state_of(game, stored.script.table.head)
    assert game.view(state).scheme == before.scheme
    after = played(game, state, moves.Twist())
    assert (after.status, after.scheme.loss, after.city[0].attack) == ("playing", None, 5)


def test_a_corrected_loss_is_taken_back_though_the_goal_has_been_reworded(new, monkeypatch):
    game = new(scheme="Negative Zone Prison Breakout")
    assert game("correct", key="escaped", to=12).ending == "scheme"
    monkeypatch.setattr(ending, "_reached", lambda _state: "Too many got away.")
    assert game("correct", key="escaped", to=11).status == "playing"


@pytest.mark.parametrize(
    ("reason", "status"), [("Words of old reached 12.", "playing"), ("Recorded by the players.", "lost")]
)
def test_a_loss_stored_by_the_first_release_is_given_its_ending(new, reason, status):
    game = new(scheme="Negative Zone Prison Breakout")
    game("correct", key="escaped", to=12)
    head = game.script.table.head
    old = {key: part for key, part in head.state.items() if key != "ending"} | {"reason": reason}
    state = state_of(LEGENDARY, head._replace(version=0, state=old))
    assert played(LEGENDARY, state, Correct(key="escaped", to=11)).status == status


def test_each_rule_of_a_pack_belongs_to_a_card_of_its_box():
    for box, rules in pack.packs().items():
        tactics = {t.name for each in cards.masterminds(NEWEST).values() if each.box == box for t in each.tactics}
        assert rules.tactics.keys() <= tactics
        for kind in ("villains", "masterminds", "schemes", "sidekicks"):
            assert {getattr(cards, kind)(NEWEST)[name].box for name in getattr(rules, kind)} <= {box}


def test_the_engine_names_no_box_and_no_card():
    tactics = (tactic.name for each in cards.masterminds().values() for tactic in each.tactics)
    every = (*cards.villains(), *cards.groups(), *cards.masterminds(), *cards.schemes(), *cards.sidekicks(), *tactics)
    names = {*box_names(), *map(cards.short, every), *cards.grey_heroes()}
    engine = Path(cards.__file__).parent
    for file in (*engine.glob("*.py"), *engine.with_name("panels").rglob("*.py")):
        texts = [node.value for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, ast.Constant)]
        assert not [name for name in names for text in texts if isinstance(text, str) and name in text], file.name
