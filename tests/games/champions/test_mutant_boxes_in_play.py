"""Where the cards of the mutant boxes and S.H.I.E.L.D. meet the base game's rules."""

import pytest

PLAYERS = [{"name": "Ana", "hero": "Cable"}, {"name": "Bo", "hero": "Hulk"}]


def start(group, scenario, **arguments):
    group("new", game="champions-scenario", seed=1, scenario=scenario, players=PLAYERS, **arguments)
    return group("form", player="Ana", form="hero")


@pytest.mark.parametrize(("minion", "taken"), [("Senyaka", 1), ("Unuscione", 0)])
def test_an_attack_by_teamwork_gets_past_tough_only_with_piercing(group, minion, taken):
    start(group, "magneto")("status", player="Ana", status="tough")("add", card="Delgado", player="Bo")
    before = group.board["heroes"]["Ana"]["hit_points"]
    group("add", card=minion, player="Ana").answer("1")
    hero = group.board["heroes"]["Ana"]
    assert (before - hero["hit_points"], hero["statuses"]) == (taken, [])


@pytest.mark.parametrize(
    ("scenario", "card"),
    [
        ("sabretooth", "Homo Superior"),
        ("master_mold", "Energy Barrier"),
        ("master_mold", "Unit Upgrade"),
        ("master_mold", "Stun Beam"),
    ],
)
def test_a_minions_attachment_never_strengthens_the_villain(group, scenario, card):
    before = start(group, scenario).board["villain"]
    assert group("add", card=card).board["villain"] == before
    assert any(line.startswith(f"{card} goes on a minion") for line in group.to_do)


def test_do_now_says_that_robert_kellys_damage_is_entered(group):
    assert start(group, "sabretooth")("villain_phase").left("Robert Kelly") == 7
    assert "His dial has it already" in group.to_do[0]


@pytest.mark.parametrize("scenario", ["black_widow", "mister_sinister"])
def test_do_now_says_that_a_new_stages_threat_is_entered(group, scenario):
    start(group, scenario)("damage", amount=99)
    assert any("threat to the main scheme" in line and "has it already" in line for line in group.to_do)


def test_the_last_apocalypse_owns_to_a_doubtful_keyword(group):
    start(group, "apocalypse", expert_mode=True)("threat", amount=20)
    assert "check your card" in group.board["villain"]["reminder"]
    group("status", status="stalwart", on=False)("status", status="stunned")
    assert "stunned" in group.board["villain"]["statuses"]
