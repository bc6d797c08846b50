"""Each dashboard's overflow and KO rule, and the Threats that the app acts on."""

import pytest

from tests.games.united.playing import TEAMS, TRACK, VULNERABLE, campaign, single

FIVE = ["Cyclops", "Emma Frost", "Colossus", "Magik", "Namor"]
FACEDOWN = "Put a Master Plan card facedown into the Storyline"


def counts(view):
    crisis = [hero.crisis for hero in view.seats]
    return view.villain_health, view.master_plan, crisis, view.threats[0].crisis


@pytest.mark.parametrize(
    ("villain", "told", "after"),
    [
        ("Cyclops", [], (5, 11, [0, 0], 0)),
        ("Emma Frost", ["Give 1 Crisis to Quake and Ronin"], (4, 11, [1, 1], 0)),
        ("Colossus", [FACEDOWN], (4, 10, [0, 0], 0)),
        ("Magik", ["Deal 1 damage to Quake and Ronin"], (4, 11, [0, 0], 0)),
        ("Namor", ["Discard the Civilians at Camp Hammond, and put 1 Crisis there"], (4, 11, [0, 0], 1)),
    ],
)
def test_each_overflow_of_the_five(game, villain, told, after):
    game.load(*campaign(villain, mirror=True), {"do": "overflow", "location": "Camp Hammond"})
    assert (game.to_do()[1:], counts(game.view)) == (told, after)


@pytest.mark.parametrize("villain", FIVE)
def test_a_reworded_overflow_is_only_read_out(game, villain):
    reworded = {"do": "fact", "key": f"overflow/{villain} (Phoenix Five)", "value": "Ours"}
    game.load(*campaign(villain, mirror=True), reworded, {"do": "overflow", "location": "Camp Hammond"})
    assert (game.to_do()[1:], counts(game.view)) == (["Resolve the overflow: Ours"], (4, 11, [0, 0], 0))


@pytest.mark.parametrize("villain", ["Magik", "Namor"])
def test_an_overflow_with_no_place_is_read_out(game, villain):
    game.load(*campaign(villain, mirror=True), {"do": "overflow"})
    assert game.to_do()[1].startswith("Resolve the overflow: ")


def test_an_overflow_where_nobody_stands_asks_nothing(game):
    game.load(*campaign("Magik", mirror=True))
    assert game("overflow", location="Avalon") == "The overflow at Avalon reached nobody."


def test_without_the_ring_emma_frosts_overflow_offers_the_heroes_who_are_up(game):
    game.load(*campaign("Emma Frost"), {"do": "ko", "hero": "Quake"}, {"do": "overflow", "location": "Camp Hammond"})
    (answer,) = game.script.table.to_do[-1].answers
    game.load(answer.move)
    assert [hero.crisis for hero in game.view.seats] == [0, 1]


@pytest.mark.parametrize("villain", FIVE)
def test_a_ko_costs_a_master_plan_card_and_sets_off_no_bam(game, villain):
    game.load(*campaign(villain), {"do": "ko", "hero": "Quake"})
    assert (game.view.master_plan, game.view.bam, FACEDOWN in game.to_do()) == (10, None, True)
    assert game.view.banished == (("Quake",) if villain == "Magik" else ())


def test_magik_wins_with_the_fourth_ko_unless_her_plot_is_reworded(game):
    game.load(*campaign("Magik"), {"do": "correct", "key": "knockouts", "to": 2}, {"do": "ko", "hero": "Quake"})
    assert [(each.key, each.now, each.limit) for each in game.view.numbers] == [("knockouts", 3, 4)]
    game("ko", hero="Ronin")
    assert game.view.status == "lost"
    game.load({"do": "undo"}, {"do": "fact", "key": "plot/Magik (Phoenix Five)", "value": "Ours"})
    game("ko", hero="Ronin")
    assert (game.view.status, game.view.numbers, game.view.dashboard[-1].source) == ("playing", (), "entered")


def test_armour_stops_one_damage_of_each_hero_turn_and_none_of_the_villains(game):
    game.load(*campaign("Colossus"), VULNERABLE, {"do": "correct", "key": "villain_health", "to": 20})
    game("bam", whole=True)
    left = []
    for line in ("hit", "end_turn", "hit", "hit", "end_turn", "hit", "end_turn", "end_turn", "end_turn", "hit"):
        game(line, **({"amount": 2} if line == "hit" else {}))
        left += [game.view.villain_health] if line == "hit" else []
    assert left == [18, 17, 15, 14, 12]


@pytest.mark.parametrize(
    ("change", "shielded"),
    [
        ({"do": "note", "text": "Nothing changes."}, True),
        ({"do": "crisis", "location": "Genosha", "amount": -1}, False),
        ({"do": "threat", "location": "Genosha", "cleared": True}, False),
        ({"do": "phoenix_force", "locations": ["Genosha"], "force": True}, False),
        ({"do": "fact", "key": "threat-effect/Namor (Phoenix Five)/2", "value": "Ours"}, False),
        ({"do": "mirror", "on": False}, False),
        ({"do": "move", "location": "Queens"}, False),
    ],
)
def test_underwater_battleground_shields_namor_only_with_crisis(game, change, shielded):
    flooded = {"do": "threat", "location": "Genosha", "card": 2}, {"do": "crisis", "location": "Genosha"}
    game.load(*campaign("Namor", mirror=True), VULNERABLE, *flooded, change)
    assert bool(game.view.shielded_by) == shielded
    assert game.script.answer('{"do": "hit"}')["ok"] != shielded


def test_a_threat_that_may_be_the_phoenix_force_does_not_refuse_damage_to_namor(game):
    flooded = {"do": "crisis", "location": "Genosha"}
    game.load(*campaign("Magik", "Namor", mirror=True, own_deal=True), VULNERABLE, flooded, *[{"do": "hit"}] * 2)
    assert (game.view.villain_health, game.view.shielded_by) == (3, "")
    assert game.to_do().count("Check the Threat at Genosha") == 1
    game("phoenix_force", locations=["Queens"])
    assert "Underwater Battleground shields Namor" in game.refused("hit").message


def test_a_threat_is_called_when_the_villain_stops_on_it_or_the_turns_hero_stands_there(game):
    threats = [{"do": "threat", "location": place, "card": card} for place, card in (("Avalon", 3), ("Queens", 1))]
    game.load(*campaign("Cyclops", own_deal=True), *threats, {"do": "move", "location": "Avalon"})
    assert game.to_do()[1:] == ["Resolve Building a Better World, at Avalon"]
    game.load({"do": "move", "location": "Queens"})
    assert game.to_do()[1:] == []
    game.load({"do": "end_turn"}, {"do": "move", "hero": "Quake", "location": "Queens"})
    assert game.to_do()[1:] == ["Quake: mind Next Step in Evolution"]
    game("token", kind="cleared")
    assert game.to_do()[1:] == []


def test_x_man_is_reminded_on_his_turn_and_when_a_bam_hurts_him(game):
    game.load(*campaign("Magik", heroes=["X-Man", "Morph"], own_deal=True), {"do": "move", "location": "Camp Hammond"})
    game("bam", whole=True)
    assert ["on top instead" in each.detail for each in game.script.table.to_do] == [True, False]
    assert ["on top instead" in game("end_turn") for _ in range(2)] == [True, False]


def test_only_a_hero_of_the_team_loses_its_dna_token_and_a_complete_track_loses_none(game):
    tokens = [{"do": "token", "kind": kind, "team": team} for kind, team in (("defeated", "Blue"), ("rescued", "Gold"))]
    game.load(single("Dark Beast", dna=TRACK, **TEAMS), *tokens, {"do": "ko", "hero": "Ronin"})
    assert game.view.dna[0] == (True, False)
    game.load(single("Dark Beast", dna=TRACK[:1], **TEAMS), *tokens, {"do": "ko", "hero": "Ronin"})
    assert game.view.dna[0] == (True, True)
