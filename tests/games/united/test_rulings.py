"""The rulings on a Skrull's save, the Phoenix Force swap, passing the turn, and who has won."""

import json
from pathlib import Path

import pytest

from assistant.core.mend.replay import Mend, Replay
from assistant.core.referee import move_of, state_of
from assistant.store.history.played import History
from assistant.store.history.spreadsheet import csv_of
from assistant.store.history.stats import Filter, scores_by
from tests.games.united.playing import TEAMS, VULNERABLE, campaign, single

PLAYERS = {"players": ["Ana", "Bo"]}


def sample(name):
    return [json.loads(line) for line in (Path(__file__).parent / "scripts" / name).read_text("utf-8").splitlines()]


def forces(view):
    return sorted(threat.location for threat in view.threats if threat.phoenix_force)


def record(game, kind):
    games = History(game.script.table.journal).read().games
    return {each.name: (each.won, each.lost) for each in scores_by(kind, games)}


def test_a_crisis_token_cancels_the_whole_turns_damage(game):
    game.load(*sample("skrull-save.jsonl"))
    assert ([each.health for each in game.view.figures], game.view.villain_crisis) == ([3, 3, 3, 3], 0)


def test_it_cancels_a_corrected_health_too_but_no_earlier_turn_and_no_other_skrull(game):
    game.load(single("Skrulls", mode="super-villain", villain_health=5), VULNERABLE, {"do": "crisis", "amount": 2})
    game.load({"do": "end_turn"}, {"do": "hit", "figure": 1}, {"do": "end_turn"}, {"do": "hit", "figure": 2})
    game("correct", key="villain_health/1", by=-2)
    game("hit", figure=1, amount=2)
    assert "leaves 4 health" in game.script.table.to_do[-1].detail
    game("save_skrull")
    assert [each.health for each in game.view.figures] == [4, 4, 5, 5]
    game.load({"do": "hit", "figure": 1, "amount": 9}, {"do": "save_skrull"})
    assert (game.view.figures[0].health, game.view.villain_crisis) == (4, 0)


def test_the_swap_is_judged_against_the_final_start_and_the_threats_as_dealt(game):
    *before, last = sample("phantom-swap.jsonl")
    game.load(*before)
    assert forces(game.view) == ["E", "F"]
    game.load(last)
    assert forces(game.view) == ["D", "E"]
    assert game.to_do()[-1] == "Leave the Threats at D and F as they were dealt"
    game("villain_start", location="B")
    assert (forces(game.view), game.to_do()[-1]) == (["D", "F"], "Swap the Threats at E and F")


@pytest.mark.parametrize("seed", range(4))
def test_trying_other_starts_first_changes_nothing_in_the_apps_deal(game, seed):
    lines = campaign("Cyclops", "Magik", "Colossus", "Namor")
    game.load({**lines[0], "seed": seed}, *lines[1:])
    dealt = game.view.threats
    for location in (*game.view.locations, "Genosha"):
        game("villain_start", location=location)
        assert not game.view.threats[0].phoenix_force
    assert game.view.threats == dealt


def test_passing_over_a_villain_turn_that_is_due_is_noted(game):
    first, *turns = sample("pass-skips-villain.jsonl")
    game.load(first)
    assert ["passed over" in game("end_turn", next=line["next"]) for line in turns] == [False] * 3 + [True] * 2
    assert "passed over" not in game("end_turn", next="villain")


def test_saying_whose_turn_it_really_is_spends_no_turn(game):
    game.load(single("Nemesis", heroes=["Quake", "Ronin", "Morph"]), {"do": "ko", "hero": "Quake"}, {"do": "end_turn"})
    game("whose_turn", hero="Ronin")
    assert (game.view.turn, game.view.coming) == ("Ronin", ("Morph", "Quake", "villain"))
    assert (game.view.seats[0].down, game.to_do()) == (True, ["Ronin: draw a card and play a card"])
    assert "already" in game.refused("whose_turn", hero="Ronin").message
    game.turns(3)
    game("whose_turn", hero="Morph")
    assert (game.view.turn, game.view.coming) == ("villain", ("Morph", "Quake", "Ronin", "villain"))


def test_the_team_with_more_damage_is_proposed_and_the_players_can_change_it(game):
    game.load(single("Nemesis", **TEAMS, **PLAYERS), VULNERABLE, {"do": "hit", "team": "Gold", "amount": 2})
    assert game.view.winners == ()
    game("hit", team="Blue")
    assert (game.view.winners, game.view.winner_confirmed, game.to_do()) == (("Bo",), False, ["Does Gold win?"])
    assert record(game, "player") == {"Bo": (1, 0), "Ana": (0, 1)}
    game("win", team="blue")
    game("correct", key="damage/Gold", by=3)
    assert (game.view.winners, game.view.ending, game.to_do()) == (("Ana",), "Blue wins against Nemesis.", [])
    assert (record(game, "player"), record(game, "hero")) == (
        {"Ana": (1, 0), "Bo": (0, 1)},
        {"Quake": (1, 0), "Ronin": (0, 1)},
    )
    games = History(game.script.table.journal).read().games
    assert [Filter(result="won", names={"player": name}).passes(games[0]) for name in ("Ana", "Bo")] == [True, False]
    assert "Ana, Bo (lost)" in csv_of(games, {}).decode()


def test_level_teams_have_no_winner_until_one_is_named(game):
    game.load(
        single("Nemesis", **TEAMS, villain_health=2), VULNERABLE, *({"do": "hit", "team": t} for t in ("Blue", "Gold"))
    )
    assert (game.view.winners, game.script.table.summary.games[0].result) == ((), "draw")
    game("win", team="Gold")
    assert game.view.winners == ("Ronin",)


def test_a_lost_game_cannot_be_given_to_a_team(game):
    game.load(single("Nemesis", **TEAMS), {"do": "lose"})
    assert "over" in game.refused("win", team="Blue").message


def test_a_stored_win_of_the_first_release_keeps_its_team(game):
    game.load(single("Nemesis", **TEAMS), {"do": "win", "team": "Gold"})
    table = game.script.table
    old = {key: value for key, value in table.head.state.items() if key != "winner"}
    assert state_of(table.game, table.head._replace(version=0, state=old)).winner == "Gold"


@pytest.mark.parametrize("in_campaign", [False, True])
@pytest.mark.parametrize(("result", "winners", "zed"), [("lose", ("Zed",), (1, 0)), ("win", ("Ana", "Bo"), (0, 1))])
def test_whoever_plays_the_villain_is_credited(game, in_campaign, result, winners, zed):
    first, *rest = campaign("Namor", **PLAYERS) if in_campaign else [single("Nemesis", **PLAYERS)]
    game.load({**first, "mode": "super-villain", "super_villain": "Zed"}, *rest, {"do": result})
    assert (game.view.winners, record(game, "player")) == (winners, {"Zed": zed, "Ana": zed[::-1], "Bo": zed[::-1]})


def test_renaming_a_team_carries_into_later_moves_however_it_was_typed(game):
    teams = {"mode": "team-vs-team", "teams": {"Red": ["Quake"], "Gold": ["Ronin"]}}
    game.load(single("Nemesis", **teams), {"do": "token", "kind": "rescued", "team": "red"})
    table = game.script.table
    first = table.journal.line(table.id, table.head.number)[-1]
    renamed = move_of(table.game, first).but(teams={"Green": ("Quake",), "Gold": ("Ronin",)})
    replay = Replay(table, Mend("Rename", {first.number: renamed}))
    list(replay.run())
    replay.commit()
    assert [(team.name, team.missions[1].placed) for team in game.view.teams] == [("Green", 1), ("Gold", 0)]
