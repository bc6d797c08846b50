"""What the board does for nemesis sets, obligations and the modular sets that come with heroes."""

from assistant.games.champions.packs.hero_packs.rules.pack import PACK
from assistant.games.champions.rules.boxes import box_called
from assistant.games.champions.rules.facts import cards_in_box, encounter_cards
from tests.games.champions.playing import card


def start(group, hero, *cards, modular="Bomb Scare"):
    """Ana plays this hero against Rhino, in hero form, and reveals these cards."""
    players = [{"name": "Ana", "hero": hero}, {"name": "Bo", "hero": "Spider-Woman"}]
    group("new", game="champions-scenario", seed=1, scenario="rhino", players=players, modular_sets=[modular])
    group("form", player="Ana", form="hero")
    for name in cards:
        group("add", card=name, player="Ana")
    return group


def names(group):
    return [each["id"] for each in (*group.board["cards"], *group.board["attachments"])]


def said(group):
    return " ".join(group.to_do)


def test_every_code_is_a_card():
    own = cards_in_box(box_called("hero-packs"))
    assert set(PACK.specials) <= set(own)
    assert {code for each in own.values() for code in each.guarded_by} <= set(encounter_cards(1))


def test_side_schemes_raise_attacks(group):
    assert start(group, "Drax", "Cull the Weak").board["villain"]["attack_now"] == 2 + 2
    assert card(start(group, "Winter Soldier", "Hydra Hit Squad", "Hydra Bomber"), "Hydra Bomber")["attack"] == 1 + 1
    gamora = card(start(group, "Nebula", "Gamora", "Self-Preservation"), "Gamora")
    assert (gamora["attack"], gamora["traits"]) == (3, ["piercing"])
    assert start(group, "Scarlet Witch", "The Next Evolution").board["amplify"] == 1


def test_inheritors_share_their_gifts(group):
    start(group, "Thor", "Bora", "Morlun", "Jennix", "Daemos", modular="The Inheritors")
    bora = card(group, "Bora")
    assert (bora["attack"], bora["traits"], bora["statuses"]) == (2, ["guard"], ["stalwart"])
    assert group.board["acceleration_icons"] == 4


def test_dark_phoenix_schemes_onto_consume_the_world_which_loses_at_12(group):
    start(group, "Phoenix", "Dark Phoenix", "Consume the World")("form", player="Ana", form="alter_ego")
    assert group("threat", card="Consume the World", amount=-6).board["amplify"] == 0
    group("villain_phase")("activate", amount=1)("activate", amount=11)
    assert (group.board["scheme"]["threat"], group.board["amplify"], group.board["outcome"]) == (3, 1, None)
    assert group("threat", card="Consume the World").board["outcome"] == "lost"


def test_lucia_decides_the_icon_and_turns_tough(group):
    assert start(group, "Ironheart", "Rule by Force").board["acceleration_icons"] == 1
    group("add", card="Lucia von Bardas")("add", card="Cyborg Tech", host="Lucia von Bardas")
    assert (group.board["acceleration_icons"], group.board["hazard"]) == (0, 1)
    lucia = card(group("villain_phase")("end_round"), "Lucia von Bardas")
    assert (lucia["left"], lucia["scheme"], lucia["statuses"]) == (7, 3, ["tough"])


def test_a_minions_attachment_never_stays_on_the_villain(group):
    assert start(group, "Storm", "Switchblade").board["villain"]["attack_now"] == 2
    assert "add the minion first" in said(group)


def test_omega_red_falls_only_with_the_synthesizer(group):
    start(group, "Wolverine", "Omega Red", "The Carbonadium Synthesizer")
    assert group("damage", card="Omega Red", amount=9).left("Omega Red") == 0
    assert names(group("threat", card="The Carbonadium Synthesizer", amount=-5)) == []


def test_attachments_that_stop_damage(group):
    start(group, "Thor", "Exodus", modular="Exodus")("add", card="Psionic Shield", host="Exodus")
    assert group("damage", card="Exodus", amount=6).left("Exodus") == 6
    assert names(group) == ["Exodus"]
    start(group, "Thor", "Jet Pack", modular="Techno")("damage", amount=2)("damage", amount=3)
    assert (group.board["villain"]["hit_points"], names(group)) == (26, [])


def test_reavers(group):
    start(group, "Thor", "Wade Cole", "Skullbuster", "Bonebreaker", modular="Reavers")
    assert group.board["scheme"]["threat"] == 2
    assert "take 3 indirect damage" in said(group)
    group("add", card="Cybernetic Enhancements", host="Wade Cole")
    assert group("damage", card="Wade Cole", amount=9).left("Wade Cole") == 3


def test_size_increase_runs_out(group):
    start(group, "Ant-Man", "Size Increase")("villain_phase")("activate", amount=0)
    assert group.left("Size Increase") == 2


def test_involuntary_procedures_follow_deadpools_wounds(group):
    start(group, "Deadpool", "Involuntary Procedures")("damage", player="Bo")("damage", player="Ana", amount=2)
    assert group.left("Involuntary Procedures") == 7
    assert names(group("threat", card="Involuntary Procedures", amount=2)("damage", player="Ana")) == []


def test_the_round_moves_ronan_and_grows_atlas(group):
    start(group, "Thor", "Ronan the Accuser", "The Accused", modular="Kree Fanatic")
    group("form", player="Bo", form="hero")("villain_phase")
    assert card(group, "Ronan the Accuser")["engaged"] == "Bo"
    assert "Ana: add 1 to every attack on you" in said(group)
    assert start(group, "Thor", "Atlas", modular="Growing Strong")("villain_phase")("end_round").left("Atlas") == 20


def test_armadillo_hits_harder_while_tough(group):
    start(group, "Thor", "Armadillo", "Armored Assault", modular="Armadillo")
    assert card(group, "Armadillo")["attack"] == 5
    assert card(group("damage", card="Armadillo"), "Armadillo")["attack"] == 2
    group("villain_phase")("activate", amount=0)("activate", amount=0)
    assert card(group, "Armadillo")["statuses"] == ["tough"]


def test_taskmaster_asks_for_your_upgrades(group):
    start(group, "Black Widow", "Taskmaster")("villain_phase")("activate", amount=0)
    assert "Add 1 for each of your upgrades" in group.to_do[0]
    assert group.answers()[-1] == "6"
