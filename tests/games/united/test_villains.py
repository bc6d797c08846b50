from itertools import permutations

import pytest

from tests.games.united.playing import TEAMS, TRACK, VULNERABLE, single

FOUR = ["Quake", "Ronin", "Morph", "Storm"]


@pytest.mark.parametrize("order", list(permutations(["rescued", "defeated", "cleared"])))
def test_veranke_gives_exactly_one_draw(game, order):
    game.load(single("Queen Veranke"))
    seen = []
    for kind in order:
        notes = game("token", 4 if kind == "cleared" else 9, kind=kind)
        seen.append((notes.count("draw 1 card"), game.view.vulnerable))
    late = order[2] == "cleared"
    assert seen == [(0, False), (int(late), not late), (int(not late), True)]
    assert game.view.card_draws == 1


@pytest.mark.parametrize(("heroes", "before", "after"), [(2, 2, 2), (3, 3, 2), (4, 4, 3)])
def test_the_skrulls_turn_sequence(game, heroes, before, after):
    game.load(single("Skrulls", heroes=FOUR[:heroes]))
    assert game.turns(before + 1).index("villain") == before
    game("token", 4, kind="cleared")
    assert game.turns(after + 1).index("villain") == after


def test_a_crisis_token_saves_a_skrull(game):
    game.load(single("Skrulls", mode="super-villain"), VULNERABLE)
    game("gain_health", amount=3, super_villain_card=True)
    assert (game.view.villain_crisis, game.view.villain_health) == (1, 12)
    game("hit", amount=1, figure="Skrull 2")
    game("hit", amount=2, figure=2)
    game("save_skrull")
    assert (game.view.villain_crisis, game.view.figures[1].health) == (0, 3)
    game("undo")
    assert (game.view.villain_crisis, game.view.about_to_fall) == (1, None)
    game("hit", amount=2, figure=2)
    game("end_turn")
    assert game.view.figures[1].health == 0


def test_the_skrulls_in_team_vs_team(game):
    teams = {"Blue": FOUR[::2], "Gold": FOUR[1::2]}
    game.load(single("Skrulls", heroes=FOUR, mode="team-vs-team", teams=teams, villain_health=2))
    assert [hero.location for hero in game.view.seats[:2]] == ["Camp Hammond", "Genosha"]
    assert {each.location for each in game.view.figures} == {"Avalon", "Queens", "Central Park", "Times Square"}
    assert game.view.hero_turns == 3
    assert "only to Blue" in game("overflow")
    game("switch", what="vulnerable", on=True)
    game("hit", figure=1, team="Blue")
    for figure in (1, 2, 3):
        assert "no Overkill" in game("hit", amount=2, figure=figure, team="Gold")
    assert "Overkill applies" in game("hit", amount=5, team="Blue")
    assert ([team.damage for team in game.view.teams], game.view.status) == ([3, 9], "won")


def test_apocalypse_has_seven_threats_and_x_man_his_set_up(game):
    game.load(single("Apocalypse (Age of Apocalypse)", heroes=["X-Man", "Morph"]))
    assert sorted(each.card for each in game.view.threats + game.view.outside_threats) == [1, 2, 3, 4, 5, 6, 7]
    assert {"x-man", "reset-timeline"} <= {step.rule for step in game.view.setup}
    game("token", kind="cleared", location="outside")
    assert game.view.outside_threats[0].cleared
    game("pair", 3)
    assert "already complete" in game.refused("pair").message


def test_a_ko_takes_the_last_dna_token_or_the_other_one(game):
    game.load(single("Dark Beast", dna=TRACK))
    game("token", kind="rescued")
    game("token", kind="defeated")
    game("ko", hero="Quake")
    assert (game.view.dna[0], game.view.bam) == ((False, True), None)
    game("choose_dna", slot="bottom")
    assert game.view.dna[0] == (True, False)
    game("undo")
    assert (game.view.dna[0], game.view.seats[0].down) == ((True, True), False)


def test_dark_beasts_bam_overflow_and_pressure_marker(game):
    game.load(single("Dark Beast", dna=TRACK, heroes=FOUR))
    for hero, place in {"Quake": "Genosha", "Ronin": "Queens", "Morph": "Queens"}.items():
        game("move", hero=hero, location=place)
    game("bam")
    assert game.view.bam.text == "1 damage to Quake, and to Ronin or Morph"
    game("overflow", 2)
    assert game.view.gene_pool == 2
    game("fact", key="dna-pressure", value=1)
    game("token", kind="rescued")
    assert "Under Pressure" in game("token", kind="defeated")
    game("remove_token", kind="rescued")
    assert (game.view.dna[0], game.view.under_pressure) == ((True, False), True)


def test_a_shared_token_reopens_only_for_a_team_that_has_not_passed_it(game):
    game.load(single("Dark Beast", dna=[["rescued", "rescued"], ["cleared"], *[["defeated"] * 2] * 2], **TEAMS))
    for team, kind in [("Blue", "rescued"), ("Blue", "cleared"), ("Blue", "defeated"), ("Gold", "rescued")]:
        game("token", team=team, kind=kind)
    game("ko", hero="Ronin")
    assert (game.view.dna[1], list(game.view.dna_track.choices)) == ((True,), ["shared", "own", "none"])
    game("choose_dna", slot="shared")
    assert [team.dna_next for team in game.view.teams] == ["defeated", "cleared"]
    assert "Each hero of Blue: draw" in game("token", team="Blue", kind="defeated")
    assert game.view.vulnerable == {"Blue": True, "Gold": False}


def test_the_dna_layout_is_an_example_until_entered_and_then_remembered(game):
    game.load(single("Dark Beast"))
    assert game.view.dna_track.example
    assert "columns" in game.refused("fact", key="dna-layout", value="cleared/rescued").message
    game("fact", key="dna-layout", value="Cleared, rescued/defeated")
    game.load(single("Dark Beast"))
    assert game.view.dna_track.layout == (("cleared",), ("rescued", "defeated"))
    assert not game.view.dna_track.example


def test_modes_and_kinds_match_in_any_letter_case(game):
    game.load(single("DARK BEAST", mode="Super-Villain", dna=[["Rescued", "defeated"], ["CLEARED"]]))
    game("token", kind="RESCUED")
    assert (game.view.mode, game.view.dna) == ("super-villain", ((True, False), (False,)))
