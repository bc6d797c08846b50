"""What the players are told to do with their cards, and the BAM! that is resolved all at once."""

import pytest

from tests.games.united.playing import TEAMS, TRACK, campaign, new, single

FOUR = ["Quake", "Ronin", "Morph", "Storm"]
BAM = {"do": "bam", "whole": True}


def placed(*places):
    """Puts the four heroes there. The villain is at Genosha, between Queens and Central Park."""
    return [{"do": "move", "hero": hero, "location": place} for hero, place in zip(FOUR, places, strict=True)]


def test_the_rulebooks_namor_example_at_once_by_hero_and_in_order(game):
    spread = placed("Genosha", "Genosha", "Queens", "Central Park")
    game.load(*campaign("Cyclops", "Emma Frost", "Namor", heroes=FOUR), *spread, BAM)
    rest = ["Morph: take 1 Crisis, then 1 damage", "Storm: take 1 Crisis, then 1 damage"]
    assert game.to_do() == ["Quake: take 1 Crisis", "Ronin: take 1 Crisis", *rest, "Who takes Namor's damage?"]
    assert game.refused("choose_hero", hero="Morph").forcible
    game("choose_hero", hero="Ronin")
    assert game.to_do() == ["Quake: take 1 Crisis", "Ronin: take 1 damage, then 1 Crisis", *rest]
    assert ([hero.crisis for hero in game.view.seats], game.view.question) == ([1, 1, 1, 1], "")
    assert "No BAM! is asking" in game.refused("choose_hero", hero="Quake").message
    game("undo")
    assert ([hero.crisis for hero in game.view.seats], game.view.bam_done) == ([0, 0, 0, 0], False)


@pytest.mark.parametrize(
    ("villain", "told"),
    [
        ("Magik", ["Quake: take 1 damage", "Ronin: take 1 damage"]),
        ("Cyclops", ["Morph: take 1 damage", "Storm: take 1 damage"]),
        ("Namor", ["Who takes Namor's damage?"]),
        ("Emma Frost", ["Quake: take 1 Crisis", "Ronin: take 1 Crisis", "Who takes Emma Frost's Crisis?"]),
        ("Colossus", ["Finish the Master Plan card"]),
    ],
)
def test_whom_each_of_the_five_reaches(game, villain, told):
    game.load(*campaign(villain, heroes=FOUR, own_deal=True), *placed("Genosha", "Genosha", "Queens", "Queens"), BAM)
    assert (game.to_do(), game.view.armour) == (told, villain == "Colossus")


def test_dark_beast_asks_once_for_each_crowded_location(game):
    game.load(single("Dark Beast", heroes=FOUR), *placed("Genosha", "Genosha", "Queens", "Queens"), BAM)
    for hero in ("Ronin", "Morph"):
        assert game.to_do()[-1] == "Who takes Dark Beast's damage?"
        game("choose_hero", hero=hero)
    assert game.to_do() == ["Ronin: take 1 damage", "Morph: take 1 damage"]


def test_damage_adds_up_and_a_second_bam_leaves_the_first_in_sight(game):
    game.load(*campaign("Namor", "Magik", heroes=FOUR, own_deal=True), *placed("Genosha", *["Avalon"] * 3), BAM, BAM)
    assert game.to_do() == ["Quake: take 2 damage"] * 2


def test_a_limbo_demon_follows_the_dashboards_until_it_is_cleared(game):
    game.load(
        *campaign("Magik", own_deal=True, mirror=True), {"do": "threat", "location": "Camp Hammond", "card": 1}, BAM
    )
    assert game.to_do() == ["Then deal 1 damage to Quake and Ronin"]
    game("token", kind="cleared", location="Camp Hammond")
    assert game("bam", whole=True) == "The BAM! reached no hero."


def test_without_the_ring_the_stack_is_read_out_and_crisis_is_tapped(game):
    game.load(*campaign("Colossus", "Emma Frost", "Namor"), BAM, {"do": "choose_hero", "hero": "Ronin"})
    steps = ["Deal 1 damage to one hero here (Namor)", "Give Crisis to all here, and one on each side (Emma Frost)"]
    assert game.to_do() == [*steps, "Who takes Emma Frost's Crisis?"]
    assert ([hero.crisis for hero in game.view.seats], game.view.armour) == ([0, 1], True)
    game.turns(2)
    assert game.to_do()[-1] == "Ronin has Crisis: play a card at random"
    game("random_card", hand=1)
    assert game.to_do() == ["Ronin: play card 1 of 1, counting from the left", "Ronin: discard 1 Crisis token"]


def test_a_choice_that_was_never_made_goes_into_the_next_turn(game):
    game.load(*campaign("Namor"), {"do": "move", "location": "Camp Hammond"}, BAM, {"do": "end_turn"})
    assert game.to_do()[0] == "Settle Namor's BAM! on Quake or Ronin"


def test_a_hero_whom_the_damage_ko_d_can_give_back_the_later_crisis(game):
    game.load(*campaign("Emma Frost", "Namor", heroes=FOUR), *placed("Genosha", "Queens", "Avalon", "Avalon"), BAM)
    assert "before the BAM!'s Crisis" not in game("ko", hero="Ronin")
    game("ko", hero="Quake")
    (answer,) = next(each.answers for each in game.script.table.to_do if each.answers)
    game.load(answer.move)
    assert [hero.crisis for hero in game.view.seats] == [0, 1, 0, 0]
    assert not any(each.answers for each in game.script.table.to_do)


def test_a_bam_that_was_left_half_walked_is_finished_at_once(game):
    game.load(*campaign("Cyclops", "Namor"), {"do": "bam"}, BAM)
    assert (game.to_do()[-1], game.view.bam) == ("Deal 1 damage to every hero on either side (Cyclops)", None)


def test_magiks_facedown_card_stays_over_taps_and_undo_until_the_turn_ends(game):
    facedown = "Put a Master Plan card facedown into the Storyline"
    game.load(*campaign("Magik"), {"do": "ko", "hero": "Quake", "replacement": "Hulk"}, {"do": "pair"})
    assert facedown in game.to_do()
    game("end_turn")
    assert game.to_do() == ["Hulk: get up and draw up to 4 cards"]
    game("undo")
    assert facedown in game.to_do()


def test_the_dna_track_says_which_token_to_take_off_and_when_to_draw(game):
    game.load(single("Dark Beast", dna=TRACK[:1]), {"do": "token", "kind": "defeated"}, {"do": "ko", "hero": "Quake"})
    assert game.to_do()[-1] == "Take the defeated token off column 1 of the DNA track"
    game.load({"do": "token", "kind": "defeated"}, {"do": "token", "kind": "rescued"})
    assert game.to_do()[-1] == "Each hero: draw 1 card"


def test_only_the_team_that_restored_its_dna_is_told_to_use_special_effects(game):
    game.load(single("Dark Beast", dna=TRACK[:1], **TEAMS), {"do": "token", "kind": "defeated", "team": "Blue"})
    assert game.to_do().count("Mutants of a team that has restored its DNA: use Special Effects from now on") == 1


def test_what_the_app_has_counted_is_no_instruction(game):
    game.load(*campaign("Cyclops"), {"do": "end_turn"})
    before = game.to_do()
    game.load({"do": "pair"}, {"do": "token", "kind": "rescued"}, {"do": "overflow"}, {"do": "hit", "force": True})
    assert game.to_do() == before


def test_camp_hammond_notes_a_hero_who_is_elsewhere_under_a_threat_or_training_twice(game):
    game.load(single("Nemesis"), {"do": "end_turn"})
    assert "a Threat still covers" in game("train", hero="Quake", kept=1)
    game("token", kind="cleared")
    assert game("train", hero="Quake", kept=2).endswith("Check the board: Quake has already trained in this turn")
    game("end_turn")
    assert "Check the board" not in game("train", hero="Quake", kept=3)
    game("move", hero="Ronin", location="Avalon")
    assert "Ronin is not at Camp Hammond and a Threat still covers" in game("train", hero="Ronin", kept=4)
    assert (game.view.training.held, game.view.training.deck) == ({"Quake": (1, 2, 3), "Ronin": (4,)}, 12)
    assert "in front of Quake" in game.refused("train", hero="Ronin", kept=1).message
    game("use_training", hero="Quake", card=1)
    assert game.refused("train", hero="Ronin", kept=1).forcible


def test_one_of_a_thing_is_never_a_plural(game):
    game.load(single("Nemesis", heroes=["Quake"], force=True), {"do": "correct", "key": "hero_turns", "to": 1})
    assert "against 1 hero:" in game("fact", key="health/Nemesis/1", value=2)
    assert "every 1 hero turn." in game("switch", what="under_pressure", on=True)
    game("correct", key="master_plan", to=1)
    assert game.script.table.game.display(game.script.table.state).figures[1].detail == "card left"


def test_the_last_turn_before_the_master_plan_runs_out_is_announced(game):
    game.load(single("Nemesis"), {"do": "correct", "key": "master_plan", "to": 0})
    warned = [game("end_turn") and "Win in this turn: ending it loses the game" in game.to_do() for _ in range(4)]
    assert (warned, game.view.status) == ([False, False, True, False], "lost")


@pytest.mark.parametrize("villain", ["Queen Veranke", "Skrulls", "Nemesis"])
def test_each_ko_of_a_turn_sets_off_its_own_bam(game, villain):
    game.load(single(villain), {"do": "ko", "hero": "Quake"}, {"do": "ko", "hero": "Ronin"})
    assert sum("BAM! from the dashboard" in text for text in game.to_do()) == 2


def test_a_crisis_reminder_leaves_with_the_hero_who_did_not_have_the_turn(game):
    game.load(new("Rhino"), {"do": "crisis", "hero": "Quake"}, {"do": "end_turn"})
    assert any("facedown" in text for text in game.to_do())
    game("whose_turn", hero="Ronin")
    assert game.to_do() == ["Ronin: draw a card and play a card"]


def test_verankes_early_draw_leaves_out_a_hero_who_is_down_and_says_that_she_is_safe(game):
    tokens = [{"do": "token", "kind": kind} for kind in ("rescued", "defeated") for _ in range(9)]
    game.load(single("Queen Veranke"), {"do": "end_turn"}, {"do": "ko", "hero": "Ronin"}, *tokens)
    draw = game.script.table.to_do[-1]
    assert (draw.text, draw.detail) == (
        "Each hero: draw 1 card",
        "Not Ronin: no effect reaches a hero who is down. Damage to Queen Veranke still takes Clear Threats.",
    )


def test_the_third_missions_draw_needs_no_remark_when_every_hero_is_up(game):
    tokens = [{"do": "token", "kind": kind} for kind in ["rescued", "defeated"] * 9 + ["cleared"] * 4]
    game.load(single("Nemesis"), *tokens)
    draw = game.script.table.to_do[-1]
    assert (draw.text, draw.detail) == ("Each hero: draw 1 card", "")


def test_the_last_pair_tells_of_the_pressure_and_not_of_its_cost(game):
    game.load(*campaign("Cyclops"), {"do": "pair"})
    assert "The pair cost" in game("pair")
    assert game("pair").startswith("Train Hope: 3 of 3. Train Hope is complete. Under Pressure")


def test_a_ko_under_a_dashboard_that_the_app_has_not_seen_may_have_its_own_rule(game):
    game.load(single("Queen Veranke"))
    assert "If your dashboard has a KO rule" in game("ko", hero="Quake")
