import pytest

from tests.games.united.playing import TEAMS, single


def test_the_thirteenth_master_plan_card_loses_and_not_the_twelfth(game):
    game.load(single("Nemesis"))
    game("end_turn", 11, next="villain")
    assert (game.view.master_plan, game.view.status) == (0, "playing")
    assert "none is left" in game("end_turn", next="villain")
    assert game.view.status == "lost"
    assert not game.refused("token", kind="rescued", force=True).forcible


def test_super_villain_loss_counts_hand_and_deck(game):
    game.load(single("Nemesis", mode="super-villain"))
    assert any("3 of 4 Super Villain cards" in step.detail for step in game.view.setup)
    assert "hand and deck" in game("facedown", 12)
    assert game.view.status == "lost"


@pytest.mark.parametrize(("moves", "turns"), [(["delay"], 4), (["accelerate"], 2), (["delay", "accelerate"], 3)])
def test_delay_and_accelerate_last_one_round(game, moves, turns):
    game.load(single("Nemesis"), *({"do": move} for move in moves))
    assert game.turns(turns + 1).index("villain") == turns
    assert game.turns(4).index("villain") == 3


def test_missions_reward_in_order_and_damage_waits_for_two(game):
    game.load(single("Nemesis"))
    assert "Under Pressure" in game("token", 4, kind="cleared")
    assert game.refused("hit", amount=1).rule == "vulnerable"
    assert "Done anyway" in game("hit", amount=1, force=True)
    assert "can now be damaged" in game("token", 9, kind="rescued")
    assert "Discard the rescued token" in game("token", kind="rescued")
    assert "draw 1 card" in game("token", 9, kind="defeated")
    game("hit", amount=9)
    assert (game.view.status, game.view.villain_health, game.view.card_draws) == ("won", 0, 1)


def test_a_corrected_count_brings_its_rewards(game):
    game.load(single("Nemesis"))
    assert "Under Pressure" in game("correct", key="mission/Rescue Civilians", to=9)
    assert game.refused("remove_token", kind="rescued").forcible
    game("correct", key="mission/Rescue Civilians", by=-1)
    assert not game.view.under_pressure


def test_switches_hold_until_handed_back(game):
    game.load(single("Nimrod"))
    game("switch", what="under_pressure", on=True)
    game("switch", what="vulnerable", on=True)
    assert (game.view.hero_turns, game.view.vulnerable) == (2, True)
    game("switch", what="vulnerable")
    assert not game.view.vulnerable


def test_health_is_known_or_asked_once(game):
    game.load(single("magneto", villain_health=None))
    assert (game.view.villain, game.view.villain_health) == ("Magneto", 5)
    game.load(single("Nemesis", villain_health=None))
    assert game.view.villain_health is None
    assert "Enter the health" in game.refused("hit", force=True).message
    game("fact", key="health/Nemesis/2", value=7)
    game.load(single("Nemesis", villain_health=None))
    assert game.view.villain_health == 7


def test_a_ko_sets_off_the_bam_and_the_hero_gets_up_in_their_turn(game):
    game.load(single("Nemesis"))
    assert "BAM!" in game("ko", hero="quake")
    assert game.view.bam.step == 1
    assert game.refused("ko", hero="Quake").rule == game.refused("crisis", hero="Quake").rule == "knockout"
    assert "draw up to 4" in game("end_turn")
    assert not game.view.seats[0].down


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"heroes": ["Quake", "QUAKE"]}, "twice"),
        ({"heroes": ["Quake"]}, "2 to 4"),
        ({"heroes": ["Quake", "Villain"]}, "cannot be called"),
        ({"locations": ["Queens", "queens"], "draw_rest": True}, "twice"),
        ({"locations": ["Genosha", "Queens"]}, "6 Locations, not 2"),
        ({"dna": [["cleared"]]}, "Only Dark Beast"),
        ({**TEAMS, "teams": {"Blue": ["Quake"], "Gold": ["Quake"]}}, "exactly one team"),
        ({"teams": TEAMS["teams"]}, "Team vs Team"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(game, change, words):
    game.load(single("Nemesis"))
    line = single("Nemesis", **change)
    assert words in game.refused(line.pop("do"), **line).message


def test_locations_are_drawn_from_the_boxes_owned(game):
    game.load(
        single("Nemesis", locations=["My Place"], draw_rest=True, villain_start=None, boxes=["Enter the Spider-Verse"])
    )
    box = {"Brooklyn Bridge", "Daily Bugle", "Midtown High School", "Osborn Laboratories", "Oscorp Tower", "Queens"}
    assert game.view.locations[0] == "My Place"
    assert len(set(game.view.locations) & box) == 5


def test_teams_have_their_own_missions_damage_and_initiative(game):
    game.load(single("Queen Veranke", **TEAMS))
    assert "which team" in game.refused("token", kind="rescued").message
    game("token", 9, kind="rescued", team="Gold")
    game("token", 9, kind="defeated", team="gold")
    assert game.view.vulnerable == {"Blue": False, "Gold": True}
    game("end_turn")
    assert game.refused("hit").forcible
    game("hit", amount=2, team="Gold")
    game("initiative")
    assert [(team.damage, team.initiative) for team in game.view.teams] == [(0, False), (2, True)]


def test_hit_and_pair_need_no_team_in_the_villains_turn(game):
    game.load(single("Apocalypse (Age of Apocalypse)", **TEAMS), {"do": "initiative"}, {"do": "pair"})
    assert game.refused("hit").rule == "vulnerable"
    game("switch", what="vulnerable", on=True)
    game("hit")
    assert [(team.missions[0].placed, team.damage) for team in game.view.teams] == [(0, 0), (1, 1)]


def test_the_turns_until_the_villain_count_the_one_in_play(game):
    game.load(single("Nemesis"))
    assert [game.view.until_villain, *(game("end_turn") and game.view.until_villain for _ in range(4))] == [
        3,
        3,
        2,
        1,
        3,
    ]
