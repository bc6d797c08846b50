"""Every card of The Galaxy's Most Wanted that the board plays, against what the card says."""

from pathlib import Path

import pytest

from assistant.games.champions.packs.galaxys_most_wanted.rules.specials import SPECIALS
from assistant.games.champions.rules.facts import encounter_card
from tests.games.champions.playing import lines_to


def as_heroes(group):
    for name in group.view["heroes"]:
        group("form", player=name, form="hero")
    return group


def test_every_special_card_is_named_in_a_test():
    tests = Path(__file__).read_text("utf-8")
    names = {encounter_card(code).name for code in SPECIALS if code != "16001a"}
    assert [name for name in names if name not in tests] == []


@pytest.mark.parametrize(("expert", "left"), [(False, [9, 8]), (True, [8, 7])])
def test_no_escape_hurts_each_hero_by_mode(group, expert, left):
    group.at(3)("begin", expert_mode=expert)("clear", card="“There Is No Escape”")
    assert (group.hit_points, group.to_do) == (left, ["Put “There Is No Escape” in the victory display"])


@pytest.mark.parametrize(("expert", "evasion"), [(False, 2), (True, 3)])
def test_guerrilla_tactics_adds_evasion_by_mode(group, expert, evasion):
    group.at(4)("begin", expert_mode=expert)("clear", card="Guerrilla Tactics")
    assert (group.board["evasion"], len(group.to_do)) == (evasion, 1)


@pytest.mark.parametrize(("expert", "source"), [(False, "deck’s top card"), (True, "random card of your hand")])
def test_the_gallery_collects_from_everyone(group, expert, source):
    group.at(2)("begin", expert_mode=expert)("clear", card="Gallery of Splendor")
    assert [each["owner"] for each in group.board["collection"]] == ["Ana", "Bo", "Ana", "Bo"]
    assert source in group.to_do[-1]


def test_a_challenge_that_is_only_discarded_does_nothing(group):
    assert group.at(4)("begin")("clear", card="Guerrilla Tactics", how="discarded").board["evasion"] == 0


def test_the_ship_fires_once_for_every_four_counters(group):
    group.at(1)("begin")("count", counter="barrage", amount=9)
    assert (group.board["barrage"], group.to_do) == (1, ["The ship fires: each take 4 indirect damage"])
    assert (group.answer("4 to each hero").hit_points, group.to_do) == ([6, 5], [])
    assert group("count", counter="barrage", amount=3).answer("Shared out").hit_points == [6, 5]
    assert group("count", counter="barrage")("count", counter="barrage", amount=-1).board["barrage"] == 0


def test_drangs_spear_arrives_with_his_second_stage(group):
    group.at(1)("begin")("status", status="confused")("damage", amount=26)
    villain = group.board["villain"]
    assert (villain["statuses"], villain["attack_now"], villain["scheme_now"]) == (["stalwart"], 4, 2)
    assert "Find Drang’s Spear" in group.to_do[0]
    assert group("status", status="stunned").board["villain"]["statuses"] == ["stalwart"]
    assert group("clear", card="Drang’s Spear", how="discarded").board["villain"]["statuses"] == []
    group.at(1)("begin")("add", card="Drang’s Spear")("damage", amount=26)
    assert ("facedown boost" in group.to_do[0], len(group.board["attachments"])) == (True, 1)


def test_drangs_last_stage_brings_minions_and_charges_when_he_attacks(group):
    as_heroes(group.at(1)("begin", expert_mode=True))("villain_phase")("activate")
    assert group.board["barrage"] == 1
    assert "Discard 8 encounter cards" in group("damage", amount=28).to_do[0]
    assert group("activate").board["barrage"] == 2


def test_the_second_scheme_and_the_engineer_charge_the_ship(group):
    assert group.at(1)("begin")("threat", amount=12).board["barrage"] == 1
    assert group("add", card="Badoon Engineer")("engage", card="Badoon Engineer", player="Bo").board["barrage"] == 3
    group("villain_phase")("activate", card="Badoon Engineer", amount=2)
    assert group.board["barrage"] == 1


def test_groots_nemeses_deal_indirect_damage(group):
    group.at(2)("begin")("add", card="Blazing Inferno")("add", card="Furnax")("villain_phase")
    assert group.answer("2 to each hero").hit_points == [8, 7]
    assert group("activate", card="Furnax", amount=2).to_do[0] == "Furnax: each take 2 indirect damage"


def test_the_assassin_and_quickstrike_attack_only_a_hero(group):
    group.at(1)("begin")("add", card="Badoon Assassin")("form", player="Bo", form="hero")
    assert group.to_do == []
    assert group("add", card="Badoon Assassin", player="Bo").answers() == list("0123")
    assert (group.answer("3").hit_points, group.to_do) == ([10, 6], [])
    assert "Quickstrike: ATK 1 + a boost card" in group("add", card="Blackjack O’Hare", player="Bo").to_do[0]


def test_a_lone_grunt_brings_an_encounter_card(group):
    group.at(1)("begin")("add", card="Badoon Sentry")("add", card="Badoon Grunt")
    assert group.to_do == []
    assert group("add", card="Badoon Grunt", player="Bo").to_do[0].startswith("Deal Bo a facedown encounter card")


def test_the_ghost_confuses_or_hurts(group):
    assert group.at(2)("begin")("add", card="Psionic Ghost", player="Bo").to_do[0].startswith("Bo: become confused")
    group("status", player="Bo", status="confused")("add", card="Psionic Ghost", player="Bo")
    assert group.to_do[1].startswith("Bo: take 1 damage")


def test_the_collectors_second_stage_asks_each_player(group):
    group.at(2)("begin")("damage", amount=26).answer("3 damage", 1).answer("Top card", 1)
    assert (group.hit_points, group.board["collection"][2:]) == ([7, 9], [{"card": "", "owner": "Bo"}])
    assert group.to_do == ["Turn to Collector (II)"]


def test_the_collector_takes_what_is_discarded_but_not_a_plain_counter(group):
    group.at(2)("begin")("add", card="Bug", kind="ally", start=1, player="Bo")("damage", card="Bug")
    assert (group.board["collection"][-1], group.to_do) == (
        {"card": "Bug", "owner": "Bo"},
        ["Put Bug in The Collection"],
    )
    group("add", card="Charges", kind="other")("clear", card="Charges", how="discarded")
    assert (len(group.board["collection"]), group.board["scheme"]["threat"]) == (3, 8)


def test_the_biogram_turns_damage_into_threat(group):
    group.at(2)("begin")("add", card="Biogram Image")("damage", amount=5)
    assert (group.board["villain"]["hit_points"], group.board["scheme"]["threat"]) == (26, 13)
    assert (group.board["collection"][2:], group.board["attachments"]) == (
        [{"card": "Biogram Image", "owner": None}],
        [],
    )


def test_the_great_escape_adds_its_own_token_and_tells_only_the_rest(group):
    group.at(3)("begin")("threat", amount=-14)
    assert (group.to_do, group.board["tracked"][0]["exhausts"]) == (
        ["Turn to Lost in the Museum. Give the Milano to Ana."],
        0,
    )
    group("threat", amount=-22)
    assert (group.board["acceleration"], group.board["tracked"][0]["exhausts"]) == (1, 3)
    assert ("Flip Library Labyrinth" in group.to_do[1], "token" in group.to_do[1]) == (True, False)
    assert group("villain_phase").to_do[0] == "Museum Ship: share 6 indirect damage. Only 4 if you exhaust the Milano."
    assert (group.board["villain"]["attack"], group.board["villain"]["scheme"]) == (4, 4)
    assert group("damage", amount=16).board["villain"]["attack"] == 0


@pytest.mark.parametrize(("pirate", "loot"), [("Pirate Commander", "your hand"), ("Pirate Lackey", "deck’s top card")])
@pytest.mark.parametrize("damage", [0, 1])
def test_a_pirate_steals_only_after_dealing_damage(group, pirate, loot, damage):
    as_heroes(group.at(4)("begin")("add", card=pirate))("villain_phase")("activate", card=pirate, amount=damage)
    assert (loot in group.to_do[0]) == bool(damage)


def test_the_alarms_raise_every_enemys_attack(group):
    group.at(4)("begin")("add", card="Pirate Lackey")("add", card="Sound the Alarms")
    assert (group.board["villain"]["attack_now"], group.board["villain"]["scheme_now"]) == (2 + 1 + 1, 1 + 1)
    assert group.board["cards"][1]["attack"] == 3


def test_the_rogue_vessel_surges_and_fires_as_the_phase_ends(group):
    assert "one more encounter card" in group.at(1)("begin")("add", card="Rogue Vessel").to_do[0]
    assert (group("villain_phase").hit_points, group("end_round").hit_points) == ([10, 9], [9, 8])


@pytest.mark.parametrize(
    ("beaten", "then", "left"), [(0, "discard them all", 0), (1, "then discard:", 1), (2, "top card", 1)]
)
def test_nebulas_techniques_act_when_she_does(group, beaten, then, left):
    group.at(4)("begin", expert_mode=beaten > 0)
    if beaten == 2:
        group("damage", amount=34)
    assert "Techniques" not in group("villain_phase").to_do[0]
    assert then in group("add", card="Evasive Maneuvering").to_do[0]
    assert group.board["villain"]["statuses"] == ["stalwart"]
    assert len(group("activate").board["attachments"]) == left


def test_at_stage_two_one_tap_discards_a_technique_for_each_activation(group):
    group.at(4)("begin", expert_mode=True)
    for name in ("Weapon Mastery", "Weapon Mastery", "Wide Stance"):
        group("add", card=name)
    assert group("villain_phase").answers() == ["Weapon Mastery", "Wide Stance"]
    assert group.answer("Wide Stance").to_do[0].startswith("Nebula schemes against Ana")
    assert group("activate").answers() == ["Weapon Mastery"]
    assert group("status", status="confused").answers() == ["Remove confused"]
    assert [each["name"] for each in group("activate").board["attachments"]] == ["Weapon Mastery"] * 2


def test_a_technique_among_the_encounter_cards_recalls_its_surge(group):
    assert group.at(4)("begin")("add", card="Wide Stance").to_do == []
    assert "surge" not in group("villain_phase")("add", card="Weapon Mastery").notes
    group("skip_activations")("add", card="Unyielding Persistence")("add", card="Evasive Maneuvering")
    assert sum("surge" in each for each in group.to_do) == 1


@pytest.mark.parametrize(("amount", "told"), [(5, False), (6, True)])
def test_a_hit_above_her_limit_is_entered_and_queried(group, amount, told):
    group.at(4)("begin")("add", card="Cutthroat Ambition")("damage", amount=amount)
    assert ("holds it to 5" in group.notes, group.board["villain"]["hit_points"]) == (told, 28 - amount)


def test_the_poison_grows_each_round(group):
    assert group.at(3)("begin")("add", card="The Poison", player="Bo").answer("1 to the hero").hit_points == [10, 8]
    assert group("villain_phase")("end_round").answer("2 to the hero").hit_points == [10, 6]
    group("villain_phase")("clear", card="The Poison", how="discarded")
    assert "take" not in group("add", card="The Poison", player="Ana").notes
    assert group("end_round").answer("1 to the hero").hit_points == [9, 6]


def test_a_pirates_quickstrike_can_steal_too(group):
    assert group.at(4)("begin")("add", card="Pirate Lackey", player="Ana").to_do == []
    assert "deck’s top card" in as_heroes(group)("add", card="Pirate Lackey", player="Bo").to_do[0]


@pytest.mark.parametrize(
    ("scenario", "win", "dealt"),
    [
        (3, {"artifacts": ["Magical Teapot"]}, True),
        (3, {"artifacts": ["Crystal Ball"]}, False),
        (4, {"evasion": 1, "power_stone": "Bo"}, True),
        (4, {"evasion": 1}, False),
    ],
)
def test_the_first_villain_phase_recalls_a_card_dealt_at_set_up(group, scenario, win, dealt):
    group.at(scenario)("begin")("win", **win)("begin")("villain_phase")
    assert ("dealt at set-up" in group.to_do[-1]) == dealt


def test_nebulas_coming_threat_counts_next_rounds_counter(group):
    assert group.at(4)("begin").board["scheme"]["coming"] == 2
    assert group("villain_phase").board["scheme"]["coming"] == 4


@pytest.mark.parametrize(("damage", "holder"), [(2, "Ana"), (3, None)])
def test_ronan_has_an_extra_boost_against_the_stone_and_takes_it_with_three_damage(group, damage, holder):
    as_heroes(group.at(5)("begin"))("villain_phase")
    assert group.to_do[0] == "Ronan the Accuser attacks Ana. ATK 2 + 1 Universal Weapon + 2 boosts. Damage taken:"
    assert group.to_do[1:] == [
        "Ronan the Accuser attacks Bo. ATK 3 + boost",
        "Deal 1 encounter card each, and reveal them. Hazard: 1 more to Ana.",
    ]
    assert group("activate", amount=damage).board["power_stone"] == holder
    assert group.board["villain"]["attack_now"] == (3 if holder else 4)


@pytest.mark.parametrize(
    "shield", [{"do": "status", "status": "tough"}, {"do": "count", "counter": "growth", "amount": 3}], ids=str
)
def test_damage_that_is_stopped_still_loses_the_stone(group, shield):
    arguments = dict(shield)
    as_heroes(group.at(5)("begin"))(arguments.pop("do"), player="Ana", **arguments)("villain_phase")
    assert (group("activate", amount=3).board["power_stone"], group.hit_points) == (None, [10, 9])


def test_an_eliminated_hero_loses_the_stone_to_the_villain(group):
    assert group.at(5)("begin")("damage", player="Bo", amount=8).board["power_stone"] == "Ana"
    assert group("damage", player="Ana", amount=10).board["power_stone"] is None
    assert group.to_do[-1] == "Give the Power Stone to Ronan the Accuser. Ana is eliminated."
    assert group.board["villain"]["attack_now"] == 2 + 1 + 1


def test_a_hit_of_three_on_the_stones_villain_offers_it_once(group):
    assert group.at(4)("begin")("damage", amount=2).to_do == []
    assert (len(group("damage", amount=3)("damage", amount=4).to_do), group.answers()) == (1, ["Ana", "Bo"])
    assert (group.answer("Bo").board["power_stone"], group.to_do) == ("Bo", [])
    assert group("damage", amount=3).to_do == []


def test_the_stone_is_offered_only_in_a_player_phase_that_can_win_it(group):
    assert group.at(1)("begin")("damage", amount=3).to_do == []
    assert "Did a hero" not in group.at(4)("begin")("villain_phase")("damage", amount=3).notes
    assert "Did a hero" not in group.at(5)("begin")("add", card="Superior Tactics")("damage", amount=3).notes


def test_the_milano_gets_past_crisis_and_a_hero_does_not(group):
    group.at(5)("begin", expert_mode=True)
    assert "Cut the Power is in play, except by the Milano" in group.refused("threat", amount=-3).message
    assert [group("exhaust").board["scheme"]["threat"] for _ in range(2)] == [1, 0]
    assert "at 0 already" in group.refused("exhaust").message
    assert "Nothing can be exhausted" in group("threat", amount=14).refused("exhaust").message


def test_ronan_starts_tough_and_stalwart(group):
    assert group.at(5)("begin").board["villain"]["statuses"] == ["tough", "stalwart"]
    assert "Universal Weapon" in group.refused("status", status="stalwart", on=False).message


@pytest.mark.parametrize(("holder", "threat"), [("Bo", 4), (None, 6)])
def test_superior_tactics_takes_the_stone_or_gains_threat(group, holder, threat):
    group.at(5)("begin", expert_mode=True)("give", item="power_stone", player=holder)(
        "damage", amount=36, piercing=True
    )
    assert (group.left("Superior Tactics"), group.board["power_stone"]) == (threat, None)
    assert "should keep the Stone" in group("give", item="power_stone", player="Ana").notes
    assert "should keep" not in group("give", item="milano", player="Bo").notes


def test_ronans_second_scheme_gives_a_boost_if_he_has_the_stone(group):
    assert group.at(5)("begin").board["tracked"][1]["exhausts"] == 3
    assert "facedown boost" in group("give", item="power_stone")("threat", amount=10).to_do[0]
    assert group.board["tracked"][1]["exhausts"] == 0


def test_fanaticism_pierces_and_runs_out(group):
    group.at(5, 1)("begin")("add", card="Fanaticism")("villain_phase")("activate")("end_round")
    assert group.left("Fanaticism") == 2
    as_heroes(group)("status", player="Ana", status="tough")("villain_phase")("activate", amount=2)("end_round")
    assert (group.hit_points, group.left("Fanaticism")) == ([8], 1)
    group("correct", key="threat", to=0)("villain_phase")("activate")
    assert "Fanaticism" not in [card["id"] for card in group.board["cards"]]


def test_the_museum_ship_hits_harder_with_more_players(group):
    group.at(3, 3)("begin")("threat", amount=-21)("threat", amount=-33)("villain_phase")
    assert group.to_do[0] == "Museum Ship: share 9 indirect damage. Only 6 if you exhaust the Milano."


def test_fanaticism_says_how_many_counters_are_left(group):
    as_heroes(group.at(5)("begin")("add", card="Fanaticism"))("villain_phase")
    assert "spent a counter: 2 left" in group("activate").notes


def test_library_labyrinth_gets_past_crisis_until_it_is_flipped(group):
    group.at(3)("begin")("add", card="Lockdown", kind="side_scheme", start=2, icons=["crisis"])
    assert group("act", action="labyrinth").board["scheme"]["threat"] == 9
    assert group.to_do[0].startswith("Deal yourself a facedown encounter card")
    assert group("act", action="labyrinth")("act", action="labyrinth").board["scheme"]["stage"] == 2
    assert group("threat", amount=-22, force=True).board["actions"] == {}


def test_a_facedown_boost_card_counts_in_the_next_activation_that_happens(group):
    as_heroes(group.at(5)("begin"))("give", item="power_stone")("threat", amount=10)("status", status="tough", on=False)
    group("clear", card="Universal Weapon", how="discarded")("status", status="stunned")("villain_phase")("activate")
    assert "facedown boost counts, if still there. ATK 2 + 1 Power Stone + 2 boosts" in group.to_do[0]
    assert "boosts" not in " ".join(group("activate")("end_round")("villain_phase").to_do)


@pytest.mark.parametrize("leaving", [["skip_activations", "end_round"], ["end_round"]])
def test_drangs_facedown_boost_card_is_spent_in_activations_done_by_hand(group, leaving):
    group.at(1)("begin")("add", card="Drang’s Spear")("damage", amount=26)("villain_phase")
    assert ["2 boosts" in each for each in group.to_do[:2]] == [True, False]
    for move in leaving:
        group(move)
    assert "boosts" not in " ".join(group("villain_phase").to_do)


def test_the_philosophers_stone_gives_nebula_a_boost_card(group):
    group.at(3)("begin")("win", artifacts=["Philosopher’s Stone"])("begin")("villain_phase")
    assert "2 boosts" in group.to_do[0]


@pytest.mark.parametrize(("scenario", "card"), [(4, "Wide Stance"), (5, "Kree Combat Armor")])
def test_a_card_that_softens_attacks_is_recalled(group, scenario, card):
    assert f"1 less for {card}" in group.at(scenario)("begin")("add", card=card)("damage", piercing=True).notes


def test_a_starshark_says_that_its_damage_is_indirect(group):
    assert "indirect" in as_heroes(group.at(2)("begin"))("add", card="Starshark").to_do[0]


def test_amplify_counts_in_a_villainous_quickstrike(group):
    as_heroes(group.at(1)("begin"))("add", card="Vendetta")("add", card="Blackjack O’Hare")
    assert ("ATK 1 + 1 amplify + a boost card" in group.to_do[0], group.answers()[-1]) == (True, "5")


def test_library_labyrinth_is_two_clicks(app):
    app.load(*lines_to(3), {"do": "begin"})
    app.shell.go("board")
    app.click("What this scenario can do")
    app.click("Library Labyrinth: 5 threat off")
    assert (app.table.view.board.scheme.threat, app.faults()) == (9, [])
    assert app.shows("Deal yourself a facedown encounter card")


def test_do_now_says_once_that_ronan_locks_the_scheme(app):
    app.load(
        *lines_to(5), {"do": "begin"}, {"do": "threat", "amount": 20}, {"do": "villain_phase"}, {"do": "end_round"}
    )
    app.click("Board page")
    assert " ".join(app.texts()).count("No threat comes off while Ronan") == 1


@pytest.mark.parametrize(("taken", "thefts"), [("0", 0), ("1", 1)])
def test_a_pirates_answered_quickstrike_steals_once_at_most(group, taken, thefts):
    as_heroes(group.at(4)("begin"))("add", card="Pirate Lackey", player="Bo").answer(taken, place=1)
    assert [each.startswith("Bo: remove") for each in group.to_do] == [True] * thefts
