"""What the board does for the cards of the Age of Apocalypse box."""

import pytest

PLAYERS = [{"name": "Ana", "hero": "Thor"}, {"name": "Bo", "hero": "Hulk"}]
ROW = ["War", "Famine", "Death", "Pestilence"]


def start(group, scenario, **arguments):
    return group("new", game="champions-scenario", seed=1, scenario=scenario, players=PLAYERS, **arguments)


def horsemen(group):
    return start(group, "four_horsemen")("own_draw", key="row", value=ROW)


def active(group):
    return group.board["villain"]["name"]


def test_only_the_newcomer_of_a_team_activates(group):
    start(group, "apocalypse")("form", player="Bo", form="hero")
    assert group("add", card="Tusk", player="Ana").to_do == []
    group("add", card="Gauntlet", player="Bo")
    assert [each.split(".")[0] for each in group.to_do] == ["Gauntlet attacks Bo"]
    assert group.answer("2").hit_points == [14, 16]
    assert group("engage", card="Tusk", player="Bo").to_do == ["Bo: discard one of your upgrades. For Gauntlet."]
    assert "Hard-Drive schemes against Ana. Teamwork: add SCH 2" in group("add", card="Hard-Drive", player="Ana").notes


@pytest.mark.parametrize("move", ["skip_activations", "end_round"])
def test_the_active_counter_goes_on_when_activations_are_left_unanswered(group, move):
    assert active(horsemen(group)("villain_phase")(move)) == "Death"
    assert active(horsemen(group)("villain_phase")("activate", amount=1)(move)) == "Death"
    assert "Move the active counter to Famine" not in group.to_do
    assert active(horsemen(group)("villain_phase")("act", action="active:1")(move)) == "Famine"


def test_a_confused_horseman_keeps_the_counter_for_the_next_player(group):
    horsemen(group)("status", status="confused")("villain_phase")
    assert group.to_do[1].startswith("War schemes against Bo")
    assert active(group("skip_activations")("end_round")) == "Famine"


@pytest.mark.parametrize(("card", "bearer"), [("Golden Horse", "War"), ("Metal Wings", "Death")])
def test_a_horse_or_wings_keep_a_horseman_standing(group, card, bearer):
    horsemen(group)("add", card=card)("damage", amount=18)
    assert (active(group), group.board["attachments"][0]["host"]) == (bearer, bearer)
    for name in ROW:
        if name != bearer:
            group("clear", card=name)
    assert (group.board["outcome"], f"stand until {card}" in group.notes) == (None, True)
    group("form", player="Ana", form="hero")("villain_phase")("activate", amount=0)
    assert f"For {bearer}." in group.notes
    assert group("clear", card=card, how="discarded").board["outcome"] == "won"


def test_the_ancient_ritual_goes_off_at_ten_threat(group):
    assert start(group, "en_sabah_nur")("threat", card="Ancient Ritual", amount=4).to_do == []
    assert group("act", action="form:2").left("Ancient Ritual") == 5
    assert "Deal everyone a facedown encounter card" in group.notes


def prelate(group, name):
    start(group, "apocalypse")("own_draw", key="prelates", value=name)("form", player="Ana", form="hero")
    return group("villain_phase")("activate", amount=0)


def test_the_prelates_use_their_abilities(group):
    assert prelate(group, "Abyss")("activate", amount=0, card="Abyss").left("Abyss") == 12
    assert "ally with the most THW" in prelate(group, "The Shadow King")("activate", card="The Shadow King").notes
    assert "First take 1 damage" in prelate(group, "Mikhail Rasputin").to_do[0]
    prelate(group, "Sugar Man")("status", player="Ana", status="tough")
    assert group("activate", amount=3, card="Sugar Man").hit_points == [11, 18]


def test_dark_beast_is_given_one_setting_at_a_time_by_clicks(app):
    app.load({"do": "new", "game": "champions-scenario", "scenario": "dark_beast", "players": PLAYERS})
    app.click("Board page")
    app.click("What this scenario can do")
    app.click("The Savage Land")
    assert (app.table.view.board.villain.traits, list(app.table.to_do)) == (("retaliate 1",), [])
    for _ in range(3):
        app.click("Dark Beast’s hit points: change")
        app.click("Damage 10")
    app.click("Genosha")
    board = app.table.view.board
    assert (board.villain.traits, [card.id for card in board.attachments]) == (("steady",), ["Genosha"])
    app.click("Ana: hero form")
    app.click("Villain phase: +2 threat")
    assert app.shows("First, for Genosha: add 1 threat")


def test_the_checklist_offers_the_books_fuller_gene_pool(group):
    assert "add 2 now" in start(group, "unus").steps["card-45071"]
    assert "add 4 now" in start(group, "unus", expert_mode=True).steps["card-45071"]


def test_the_waiting_horsemen_stand_in_the_order_of_their_row(group):
    start(group, "four_horsemen")("own_draw", key="row", value=ROW[::-1])
    assert [card["id"] for card in group.board["cards"] if card["kind"] == "villain"] == ["Death", "Famine", "War"]


def test_the_horsemens_sides_can_be_mixed(group):
    horsemen(group)("own_draw", key="sides", value="War and Death on side B")
    assert "War (B) 24, Famine (A) 18, Death (B) 24, Pestilence (A) 18" in group.steps["villain"]
    assert (group.board["villain"]["attack_now"], group.left("Death")) == (3, 24)
    assert "War 24, Famine 24" in group("adjust", expert_mode=True).steps["villain"]
    assert group("own_draw", key="sides-expert", value="Famine on side A").left("Famine") == 18


def test_apocalypse_can_start_at_his_first_stage(app):
    app.load({"do": "new", "game": "champions-scenario", "scenario": "apocalypse", "players": PLAYERS})
    app.click("Change: Villain: Apocalypse (II), 9 × 2 = 18 hit points, and tough")
    app.click("Apocalypse (I)")
    assert app.shows("Apocalypse (I), 8 × 2 = 16 hit points")


def test_apocalypse_grows_from_his_first_stage(group):
    start(group, "apocalypse")("own_draw", key="stage", value="Apocalypse (I)")
    assert group("threat", amount=13).board["villain"]["stage"] == "I"
    assert group("threat", amount=1).board["villain"]["stage"] == "II"
    assert group("adjust", expert_mode=True, force=True).board["villain"]["stage"] == "III"


def tile(group, name):
    return next(each for each in group.board["cards"] if each["id"] == name)


def test_gene_pool_arms_the_infinite_soldiers(group):
    start(group, "unus")("form", player="Ana", form="hero")("add", card="Infinite Soldier", player="Ana")
    assert ("Quickstrike" in group.notes, "surge" in group.notes) == (True, False)
    group("add", card="Endless Ranks")("clear", card="Endless Ranks")("threat", card="Gene Pool", amount=2)
    assert (group.left("Gene Pool"), group.left("Infinite Soldier")) == (9, 6)
    assert "has surge" in group("add", card="Infinite Soldier", player="Bo").notes
    group("damage", card="Infinite Soldier", amount=3)("threat", card="Gene Pool", amount=-1)
    assert [(each["id"], each["left"]) for each in group.board["cards"][1:]] == [("Infinite Soldier 2", 3)]


def test_genetic_experiments_go_only_on_a_minion(group):
    assert start(group, "unus")("add", card="Genetic Experiments").board["villain"]["attack_now"] == 2
    group("add", card="Infinite Hunter")("add", card="Genetic Experiments", host="Infinite Hunter")
    assert (group.left("Infinite Hunter"), tile(group, "Infinite Hunter")["maximum"]) == (6, 6)
    assert "Add 2 threat to Gene Pool" in group("damage", card="Infinite Hunter", amount=6).notes


def test_the_fittest_lends_hit_points_and_tough(group):
    start(group, "apocalypse")("add", card="Tusk")("add", card="The Fittest", host="Tusk")
    assert (group.left("Tusk"), tile(group, "Tusk")["statuses"]) == (11, ["tough"])
    assert group("clear", card="The Fittest", how="discarded").left("Tusk") == 6


def test_attachments_answer_the_villains_scheme(group):
    start(group, "unus")("damage", amount=1)("add", card="Prelate Armor")("villain_phase")("activate", amount=2)
    assert "tough" in group.board["villain"]["statuses"]
    start(group, "apocalypse")("add", card="Cyberpathy")("villain_phase")("activate", amount=3)
    assert (group.left("Gene Pool"), group.left("Heart of the Empire")) == (5, 3)


def test_a_dark_rider_recalls_what_follows_its_attack(group):
    start(group, "apocalypse")("form", player="Bo", form="hero")("add", card="The Dark Riders")("add", card="Gauntlet")
    assert "Bo: you are stunned" in group("add", card="Tusk", player="Bo").answer("0", place=-1).notes
    assert tile(group, "Tusk")["statuses"] == ["tough"]


def test_ahabs_spear_pierces_once(group):
    horsemen(group)("form", player="Ana", form="hero")("status", player="Ana", status="tough")
    group("add", card="Ahab’s Energy Spear")("villain_phase")("activate", amount=4)
    assert (group.hit_points[0], group.board["attachments"]) == (10, [])


def test_a_setting_works_in_any_scenario(group):
    assert start(group, "rhino", modular_sets=["Savage Land"]).board["villain"]["traits"] == ["retaliate 1"]
    start(group, "rhino", modular_sets=["Blue Moon"])("add", card="Oracle", player="Bo")
    assert [each["text"] for each in group.board["warnings"]] == ["Guard: Bo cannot attack the villain."]


def test_escaped_mutant_draws_quickstrike_only_to_its_player(group):
    start(group, "rhino", modular_sets=["Genosha"])("add", card="Escaped Mutant", player="Bo")
    group("form", player="Ana", form="hero")("form", player="Bo", form="hero")
    assert "Quickstrike" not in group("add", card="Magistrate", player="Ana").notes
    assert "Quickstrike" in group("add", card="Magistrate", player="Bo").notes


def test_clan_akkaba_feeds_the_ancient_ritual(group):
    start(group, "en_sabah_nur")("add", card="Clan Akkaba Zealot")("clear", card="Clan Akkaba Zealot")
    group("add", card="Ozymandias")("villain_phase")("activate", amount=1)("activate", card="Ozymandias", amount=2)
    assert (group.left("Ancient Ritual"), group.board["scheme"]["threat"]) == (5 + 2 + 2, 2 + 2 + 1)


def test_superpowers_change_en_sabah_nurs_form(group):
    villain = start(group, "en_sabah_nur")("add", card="Staggering Strength").board["villain"]
    assert (villain["stage"], villain["attack_now"]) == ("I, Giant", 4)
    assert "activates against whoever" in group("add", card="Giant Growth")("clear", card="Giant Growth").notes
    villain = group("add", card="Plugged In")("clear", card="Plugged In").board["villain"]
    assert (villain["stage"], villain["statuses"]) == ("I, Cyberpath", ["tough"])


def test_belasco_keeps_the_threat_on_ruler_of_limbo(group):
    group("new", game="champions-scenario", scenario="unus", players=[{"name": "Ana", "hero": "Magik"}])
    group("add", card="Belasco")("add", card="Ruler of Limbo")
    assert "Belasco" in str(group.refused("threat", card="Ruler of Limbo", amount=-1))


def test_panicked_refugees_speed_up_the_main_scheme(group):
    group("new", game="age-of-apocalypse", players=PLAYERS)("begin", choices={"mission": "Evacuate Survivors"})
    assert group("add", card="Panicked Refugees", player="Bo").board["phase_threat"] == 3
