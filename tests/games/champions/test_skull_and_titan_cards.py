"""The cards of The Rise of Red Skull and The Mad Titan's Shadow that change a number on the board."""

import pytest

from tests.games.champions.playing import in_play, new_line, said


@pytest.fixture
def game(group):
    def start(scenario, **arguments):
        seats = new_line()["players"]
        group("new", game="champions-scenario", seed=1, scenario=scenario, players=seats, **arguments)
        return group("form", player="Ana", form="hero")

    return start


def test_crossbones_pierces_with_a_weapon_and_spends_his_ammunition(game):
    table = game("crossbones")("status", player="Ana", status="tough")
    assert "piercing" not in table.board["villain"]["traits"]
    assert "indirect damage" in said(table("add", card="Crossbones’ Machine Gun")("villain_phase"))
    table("activate", amount=2)
    assert (table.hit_points[0], in_play(table, "Crossbones’ Machine Gun")["left"]) == (8, 3)
    assert in_play(table("activate", amount=1), "Crossbones’ Machine Gun")["left"] == 3


def test_crossbones_armor_takes_whole_hits_until_it_holds_five(game):
    table = game("crossbones")("add", card="Crossbones’ Armor")("damage", amount=4)
    assert in_play(table, "Crossbones’ Armor")["left"] == 4
    assert (in_play(table("damage", amount=3), "Crossbones’ Armor"), table.board["villain"]["hit_points"]) == (None, 24)


@pytest.mark.parametrize("damage", [0, 1])
def test_the_gauntlets_cost_a_card_only_with_damage(game, damage):
    table = game("crossbones")("add", card="Power Gauntlets")("villain_phase")("activate", amount=damage)
    assert ("Ana: discard a card" in said(table)) == bool(damage)


def test_an_environment_surges_only_if_revealed_and_doubles_with_delay(game):
    table = game("absorbing_man").answer("Dense Forest")
    assert table.to_do == []
    table("count", counter="delay", amount=4)("villain_phase")("add", card="Snowy Hillside")("activate", amount=1)
    assert "if undefended, add 2 threat" in said(table)
    assert "surge" not in said(table)
    assert "surge" in said(table("activate", amount=1)("add", card="Rocky Outcrop"))


def test_the_training_camp_makes_minions_tough(game):
    hunter = in_play(
        game("taskmaster")("add", card="Taskmaster’s Training Camp")("add", card="Hydra Hunter"), "Hydra Hunter"
    )
    assert (hunter["statuses"], hunter["traits"]) == (["tough"], ["piercing"])


def test_zolas_tech_strengthens_its_bearer(game):
    table, servant = game("zola"), "Ultimate Bio-Servant"
    table("add", card="Defensive Programming", host=servant)("add", card="Neurological Implants", host=servant)
    assert [in_play(table, servant)[key] for key in ("left", "attack", "scheme")] == [8, 5, 3]
    assert (in_play(table, f"{servant} 2")["attack"], "Guard: Ana" in said(table)) == (1, True)
    assert "top Tech attachment" in said(table("add", card="Zola’s Experiments")("add", card="Berserk Mutate"))


@pytest.mark.parametrize("in_play", [1, 2])
def test_the_second_zola_finds_test_subjects_while_a_copy_is_left(game, in_play):
    table = game("zola")
    for _ in range(in_play):
        table("add", card="Test Subjects")
    assert [each["name"] for each in table("damage", amount=24).board["cards"]].count("Test Subjects") == 2


def test_the_sleeper_comes_and_goes_with_its_scheme(game):
    table, scheme = game("red_skull")("add", card="The Sleeper Awakened", player="Bo"), "The Sleeper Awakened"
    assert (table.left("The Sleeper"), in_play(table, "The Sleeper")["engaged"]) == (10, "Ana")
    table("threat", card=scheme, amount=2)("threat", card=scheme, amount=-2)
    assert table.board["villain"]["attack_now"] == 2
    assert table("clear", card="The Sleeper").board["villain"]["attack_now"] == 1


def test_one_master_strategist_acts_at_a_time(game):
    table = game("red_skull")("add", card="Master Strategist")("add", card="Master Strategist")("villain_phase")
    assert "2 boosts" in said(table)
    assert len(table("activate", amount=0).board["attachments"]) == 1
    assert table("activate", amount=2).board["attachments"] == []
    table("add", card="Twisted Reality")("clear", card="The Red House")
    assert "If Twisted Reality" in said(table)


def test_zolas_algorithm_speeds_up_the_scheme(group):
    group("new", game="red-skull", players=new_line()["players"], expert_campaign=True)("begin")
    group("win", weapons=["Laser Rifle"], hit_points={"Ana": 4, "Bo": 4})("begin")("heal", player="Ana")
    group("choose", key="obligation-1", value="Zola’s Algorithm")("add", card="Zola’s Algorithm", player="Ana")
    assert group.board["phase_threat"] == 3


def test_abjuration_shields_ebony_maw_and_a_fireball_takes_one_tap(game):
    table = game("ebony_maw")("add", card="Abjuration")
    assert "2 or more discards it" in table.refused("damage", amount=1).message
    table("add", card="Fireball", player="Ana")("count", card="Fireball", amount=-4)
    assert table.answer("4 to the hero").hit_points[0] == 6


def test_the_black_order_guards_its_scheme_and_its_infantry_leaves_the_villain_tough(game):
    table = game("ebony_maw")("add", card="The Black Order")("add", card="Black Order Infantry")
    assert "Infantry" in table.refused("threat", card="The Black Order", amount=-1).message
    table("clear", card="Black Order Infantry")("threat", card="The Black Order", amount=-1)
    assert (table.left("The Black Order"), table.board["villain"]["statuses"]) == (3, ["tough"])


def test_attachments_find_their_villain_in_tower_defense(game):
    table = game("the_tower_defense")
    for name in ("Proxima’s Spear", "Corvus’s Glaive", "Direct Assault"):
        table("add", card=name)
    hosts = [each["host"] for each in table.board["attachments"]]
    assert hosts == ["Proxima Midnight", "Corvus Glaive", "Proxima Midnight"]
    assert table("villain_phase").board["villain"]["attack_now"] == 5
    assert table("activate", amount=1).board["villain"]["attack_now"] == 3


def test_master_of_the_stones_lasts_one_activation(game):
    table = game("thanos")("add", card="Master of the Stones")("villain_phase")
    assert "First put the top Stone" in said(table)
    assert table("activate", amount=0).board["villain"]["scheme_now"] == 2


def test_the_nemeses_of_spectrum_and_adam_warlock(group):
    seats = [{"name": "Ana", "hero": "Spectrum"}, {"name": "Bo", "hero": "Adam Warlock"}]
    group("new", game="champions-scenario", scenario="hela", players=seats)
    group("add", card="Universal Church of Truth")("add", card="Zealot of Truth")
    assert "Zealot" in group.refused("threat", card="Universal Church of Truth", amount=-1).message
    assert group("add", card="Sap Power", player="Ana")("villain_phase").answer("1 to the hero").hit_points == [10, 11]


@pytest.mark.parametrize(
    ("scenario", "name"),
    [("taskmaster", "Photographic Reflexes"), ("thanos", "Thanos’s Armor"), ("loki", "Master of Illusions")],
)
def test_a_card_that_may_stop_an_attack_is_recalled_while_in_play(game, scenario, name):
    table = game(scenario)("add", card=name)
    assert name in said(table)
    assert name not in said(table("clear", card=name, how="discarded"))


@pytest.mark.parametrize(
    "attachment",
    [
        "Neurological Implants",
        "Defensive Programming",
        "Pain Inhibitors",
        "Genetically Enhanced",
        "Biomechanical Upgrades",
        "Experimental Injection",
        "Old Grudge",
    ],
)
def test_a_minions_attachment_never_stays_on_the_villain(game, attachment):
    table = game("zola")("add", card=attachment, force=True)
    assert (in_play(table, attachment), table.board["villain"]["attack_now"]) == (None, 1)
    assert "add the minion first" in said(table)
    table("add", card=attachment, host="Ultimate Bio-Servant", force=True)
    assert in_play(table, attachment)["host"] == "Ultimate Bio-Servant"


def test_a_regular_from_hydra_patrol_does_not_incite(game):
    table = game("absorbing_man")("add", card="Hydra Patrol")
    threat = table.board["scheme"]["threat"]
    table("clear", card="Hydra Patrol").answer("Bo").answer("Ana")
    assert (in_play(table, "Hydra Regular")["engaged"], in_play(table, "Hydra Regular 2")["engaged"]) == ("Bo", "Ana")
    assert table.board["scheme"]["threat"] == threat
    assert table("add", card="Hydra Regular", force=True).board["scheme"]["threat"] == threat + 1


def test_channeling_trance_brings_a_spell_without_surge_or_counts_down(game):
    table = game("ebony_maw")("act", action="skip_spells")("act", action="trance:1").answer("Manipulation", 1)
    assert (in_play(table, "Manipulation")["left"], "surge" in said(table)) == (2, False)
    assert in_play(table("act", action="trance:1"), "Manipulation")["left"] == 1
    assert "Spells" not in said(table("villain_phase"))
    assert "Going off first: Manipulation." in said(table("activate", amount=0))


def test_the_machine_gun_has_one_line_however_often_it_fires(game):
    table = game("crossbones")("form", player="Bo", form="hero")("add", card="Crossbones’ Machine Gun")
    table("villain_phase")("activate", amount=0)("activate", amount=0)
    assert [each for each in table.to_do if "Machine Gun" in each] == [
        "Take a counter off Crossbones’ Machine Gun. That leaves 2."
    ]
