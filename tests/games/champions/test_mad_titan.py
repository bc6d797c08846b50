"""The Mad Titan’s Shadow, worked from its book and cards. Both heroes have 11 hit points."""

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
