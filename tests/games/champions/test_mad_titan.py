"""The Mad Titan’s Shadow, worked from its book and cards. Both heroes have 11 hit points."""

import pytest

PLAYERS = [{"name": "Ana", "hero": "Spectrum"}, {"name": "Bo", "hero": "Adam Warlock"}]


def in_play(group):
    return {card["id"] for card in (*group.board["cards"], *group.board["allies"])}


def test_an_expert_campaign_from_the_book(group):
    group("new", game="mad-titan", players=PLAYERS, expert_campaign=True)("begin")
    assert (group.left("Secure the Landing Pad"), "Security Breach" in group.steps["shuffle-in"]) == (4, True)
    group("threat", card="Secure the Landing Pad", amount=-4)("threat", amount=40)
    assert group.left("Cosmo") == 3
    group("win", **{**group.board["answers"], "hit_points": {"Ana": 2, "Bo": 11}})
    assert group.view["log"]["pool"] == ["Cosmo", "Security Breach"]

    group("begin")("heal", player="Ana")
    assert (group.hit_points, group.board["acceleration"], "Cosmo" in in_play(group)) == ([11, 11], 1, False)
    group("lose")("begin")
    assert (group.hit_points, group.board["acceleration"]) == ([2, 11], 0)
    group("threat", card="Save the Shawarma Place", amount=-4)("count", counter="tower", amount=18)
    assert group.left("Black Swan") == 8
    group("win", **{**group.board["answers"], "hit_points": {"Ana": 5}, "eliminated": ["Bo"]})
    assert (group.view["log"]["pool"][2:], group.view["log"]["tower"]) == (["Shawarma", "Black Swan"], True)

    group("begin")
    assert (group.hit_points, group.board["acceleration"]) == ([5 - 3, 11 - 3], 1)
    assert {"Cosmo", "Black Swan", "Hack Sanctuary’s Computer"} <= in_play(group)
    assert list(group.steps)[-7:] == [
        "campaign-scheme", "cosmo", "shuffle-in", "deck-cards", "black-swan", "heal", "tower",
    ]  # fmt: skip
    group("win", stones=True, hit_points={"Ana": 11, "Bo": 11})
    assert group.view["gained"]["Ana"] == ["Shawarma", "System Shock"]

    group("begin")
    assert list(group.steps)[-4:] == ["campaign-scheme", "shuffle-in", "deck-cards", "stones"]
    assert (group.left("Find the Norn Stones"), "Summoned Back" in group.steps["shuffle-in"]) == (6, True)
    group("win", norn_stones=True, armor=True, hit_points={"Ana": 11, "Bo": 11})

    group("begin")
    assert list(group.steps)[-5:] == ["shuffle-in", "deck-cards", "stones", "norn-stone", "odin"]
    assert (group.left("Open the Dungeons"), group.left("Odin")) == (6, 6)
    assert group("lose").view["status"] == "lost"


def test_the_plainest_wins_leave_black_swan_and_system_shock(group):
    group("new", game="mad-titan", players=PLAYERS)
    for _ in range(4):
        group("begin")("win")
    assert group.view["log"]["pool"] == ["Black Swan", "System Shock"]


def test_defensive_protocols_goes_off_in_the_second_villain_phase(group):
    group("new", game="mad-titan", players=PLAYERS, start_at=3)("begin")
    group("threat", card="Hack Sanctuary’s Computer", amount=-4)("villain_phase")("skip_activations")("end_round")
    assert group.left("Defensive Protocols") == 6
    group("villain_phase")
    assert "take a System Shock" in group.notes
    assert ("Defensive Protocols" in in_play(group), group.board["answers"]["protocols"]) == (False, False)


def test_the_norn_stones_need_hela_wounded_and_the_armor_needs_odin(group):
    group("new", game="mad-titan", players=PLAYERS, start_at=4)("begin")
    assert "Wounded" in str(group.refused("threat", card="Find the Norn Stones", amount=-1))
    group("damage", amount=16)("threat", card="Find the Norn Stones", amount=-6)
    assert "Odin is free" in str(group.refused("threat", card="Retrieve Odin’s Armor", amount=-1))
    group("add", card="21139a")("damage", card="Odin", amount=2)("threat", card="Retrieve Odin’s Armor", amount=-6)
    assert (group.left("Odin"), group.board["answers"]) == (6, {"norn_stones": True, "armor": True})
    assert group("damage", amount=99).board["outcome"] == "won"


def test_jormungand_strengthens_one_loki(group):
    group("new", game="mad-titan", players=PLAYERS, start_at=5)("begin")("clear", card="War in Asgard", how="removed")
    group("threat", card="Open the Dungeons", amount=-6)
    assert group.board["villain"]["hit_points"] == 40 + 8
    group("damage", amount=48, piercing=True)
    assert (group.board["villain"]["hit_points"], "Jormungand" in in_play(group)) == (40, False)


def begun(group, scenario, **mode):
    return group("new", game="mad-titan", players=PLAYERS, start_at=scenario, seed=1)("begin", **mode)


def test_do_now_asks_for_each_spell_of_the_set_up_and_none_surges(app):
    app.load({"do": "new", "game": "mad-titan", "players": PLAYERS}, {"do": "begin", "expert_mode": True})
    app.click("Board page")
    for name, spell in (("Ana", "Fireball"), ("Ana", "Fireball"), ("Bo", "Rubblestorm"), ("Bo", "Pacification")):
        assert app.faults() == []
        app.click(f"{spell}: {name}: which Spell did you get?")
    assert app.table.to_do == ()
    assert [card.engaged for card in app.table.state.board.cards if card.kind != "side_scheme"] == [0, 0, 1, 1]


def test_only_a_revealed_spell_surges(group):
    begun(group, 1)("act", action="skip_spells")
    assert "surge" in group("add", card="Fireball", player="Ana").notes
    assert "surge" not in group("threat", amount=10)("add", card="Fireball", player="Ana").notes
    assert "surge" in group("villain_phase")("add", card="Rubblestorm", player="Bo").notes


@pytest.mark.parametrize("scheme", ["Casket of Ancient Winters", "Madness on Midgard", "Open the Bifrost"])
def test_each_of_lokis_side_schemes_swaps_him_and_his_cape_makes_him_tough(group, scheme):
    before = begun(group, 5)("add", card=scheme)("add", card="Loki’s Cape").board["villain"]["stage"]
    villain = group("clear", card=scheme).board["villain"]
    assert (villain["stage"] != before, "tough" in villain["statuses"]) == (True, True)
    assert "top Infinity Stone" in group.notes


@pytest.mark.parametrize(("mode", "lokis"), [({}, 2), ({"expert_mode": True}, 3), ({"heroic": 1}, 4)])
def test_the_mode_says_how_many_lokis_must_fall(group, mode, lokis):
    assert any(f"defeat {lokis} Lokis" in step["detail"] for step in begun(group, 5, **mode).setup["steps"])
    for _ in range(lokis):
        assert group.board["outcome"] is None
        group("damage", amount=40, force=True)
    assert group.board["reason"] == "Loki is defeated"


def test_helas_guard_is_passed_on_and_she_returns_by_the_name_of_her_side(group):
    assert "Bo: take Garm" in begun(group, 4)("villain_phase")("skip_activations")("end_round").notes
    assert "Mystic side: 16 hit points" in group("damage", amount=16)("clear", card="Find the Norn Stones").notes


def test_the_checklist_names_both_stages_of_the_two_villains(group):
    assert "Villains (II) and (III)" in begun(group, 2, expert_mode=True).steps["villain"]


def test_the_villain_who_steps_down_takes_the_other_ones_place(app):
    app.load({"do": "new", "game": "mad-titan", "players": PLAYERS, "start_at": 2}, {"do": "begin"})
    app.click("Board page")
    place = app.find("Proxima Midnight: options").parentWidget().geometry()
    app.press("Space")
    assert app.find("Corvus Glaive: options").parentWidget().geometry() == place
