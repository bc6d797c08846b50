"""The boards of Mutant Genesis and NeXt Evolution. The expected values come from the cards and the books."""

import pytest

from tests.games.champions.playing import new_line


@pytest.fixture
def game(group):
    def start(scenario, seed=1, **arguments):
        seats = new_line()["players"]
        return group("new", game="champions-scenario", seed=seed, scenario=scenario, players=seats, **arguments)

    return start


def statuses(game, card):
    return list(next(each["statuses"] for each in game.board["cards"] if each["id"] == card))


def test_sinister_is_out_of_reach_and_only_schemes_while_teleported_away(game):
    sinister = game("mister_sinister")("add", card="Teleported Away")("form", player="Ana", form="hero")
    assert "Teleported Away" in sinister.refused("damage").message
    assert "SCH" in sinister("villain_phase").to_do[0]
    assert any("attacks Ana" in each for each in sinister("clear", card="Teleported Away").to_do)
    assert sinister("damage", amount=3).board["villain"]["hit_points"] == 14 * 2 - 3


@pytest.mark.parametrize(
    ("scenario", "sets", "minion", "shield"),
    [
        ("juggernaut", ["Black Tom Cassidy"], "Black Tom Cassidy", "Creeping Willow"),
        ("rhino", ["Legions of Hydra"], "Madame Hydra", "Legions of Hydra"),
        ("rhino", ["Blue Moon"], "Gladiator", "Trial by Combat"),
    ],
)
def test_a_minion_takes_no_damage_while_its_shield_is_in_play(game, scenario, sets, minion, shield):
    table = game(scenario, modular_sets=sets)("add", card=minion)("add", card=shield)
    assert shield in table.refused("damage", card=minion).message
    assert table("clear", card=shield)("damage", card=minion).left(minion) == 5


@pytest.mark.parametrize(("scenario", "first"), [("mister_sinister", "Taking Off"), ("mansion_attack", "The Atrium")])
def test_the_first_listed_scheme_is_announced_when_it_comes_second(game, scenario, first):
    seen = set()
    for seed in range(12):
        table = game(scenario, seed)("threat", amount=30)
        seen.add(name := table.board["scheme"]["name"])
        assert any(each.startswith(f"Turn to {name}") for each in table.to_do)
        assert f"Stage 2, {name}" in table.notes
    assert first in seen


def test_no_card_is_placed_twice_by_a_checklist(game):
    assert (
        sum(step.startswith(("Attach Robert Kelly", "Put Robert Kelly")) for step in game("sabretooth").steps.values())
        == 1
    )
    assert sum("Attach " in step for step in game("mister_sinister").steps.values()) == 1


def test_kelly_is_nobodys_until_he_is_found_and_then_follows_the_first_player(game):
    def next_round(table):
        return table("villain_phase")("skip_activations")("end_round").board["allies"][0]["engaged"]

    table = game("sabretooth")
    assert (table.board["allies"][0]["engaged"], next_round(table)) == (None, None)
    assert table("clear", card="Find the Senator").board["allies"][0]["engaged"] == "Bo"
    assert next_round(table) == "Ana"


def test_kelly_takes_only_the_first_players_attacks_once_he_is_found(game):
    table = game("sabretooth")("form", player="Ana", form="hero")("form", player="Bo", form="hero")
    assert "Robert Kelly" in table("clear", card="Find the Senator")("villain_phase").to_do[0]
    assert "Robert Kelly" not in next(each for each in table.answer("0").to_do if "attacks Bo" in each)


@pytest.mark.parametrize(("mode", "villains"), [({}, 2), ({"expert_mode": True}, 3), ({"heroic": 1}, 4)])
def test_the_mode_says_how_many_of_the_brotherhood_must_fall(game, mode, villains):
    table = game("mansion_attack", **mode)
    assert [each["count"] for each in table.board["tracked"]] == [villains]
    assert f"defeat {villains} villains" in table.steps["to-defeat"]


def test_the_rooms_give_their_keywords(game):
    table = game("mansion_attack")
    for stage, keyword in ((1, "steady"), (2, "retaliate 1")):
        assert keyword in table("correct", key="scheme_stage", to=stage).board["villain"]["traits"]
    table("correct", key="scheme_stage", to=3)("add", card="Mystique")
    assert statuses(table, "Mystique") == ["tough"]


def test_escaping_with_hope_toughens_every_marauder(game):
    table = game("on_the_run", expert_mode=True)
    minion = "Riptide" if table.board["villain"]["name"] == "Vertigo" else "Vertigo"
    assert "steady" not in table("add", card=minion).board["villain"]["traits"]
    assert "steady" in table("damage", amount=99).board["villain"]["traits"]
    assert statuses(table, minion) == ["tough"]


def test_an_attack_says_when_it_goes_to_a_morlock_or_to_hope(game):
    siege = game("morlock_siege")("count", counter="knock", amount=3)("form", player="Ana", form="hero")
    assert "your Morlock" in siege("villain_phase").to_do[0]
    sinister = game("mister_sinister")("correct", key="scheme_stage", to=4)("form", player="Ana", form="hero")
    assert "Hope Summers" in sinister("villain_phase").to_do[0]


def test_four_players_see_all_of_do_now_while_morlocks_are_attacked(app):
    new = {**new_line(4), "game": "champions-scenario", "scenario": "morlock_siege", "seed": 1}
    heroes = ({"do": "form", "player": each["name"], "form": "hero"} for each in new["players"])
    app.load(new, {"do": "count", "counter": "knock", "amount": 3}, *heroes, {"do": "villain_phase"})
    app.click("Board page")
    assert app.out_of_sight() == []
