"""What the table says at set-up, as a turn begins, and when the missions or the Master Plan run out."""

import pytest

from tests.games.united.playing import TEAMS, TRACK, VULNERABLE, campaign, new, single

BLAST = "Quake began the turn at Psionic Blast"
TURN = "Quake: draw a card and play a card"


def at_psionic_blast(game):
    game.load(*campaign("Emma Frost", mirror=True, own_deal=True))
    game("threat", location="Camp Hammond", card=6)
    game("end_turn")


def test_a_start_of_turn_threat_comes_first_and_stays_until_the_turn_ends(game):
    at_psionic_blast(game)
    assert game.to_do() == [BLAST, TURN]
    for place in ("Avalon", "Camp Hammond"):
        game("move", hero="Quake", location=place)
        assert game.to_do() == [BLAST, TURN]
    game("token", kind="cleared")
    assert BLAST in game.to_do()
    game("end_turn")
    assert game.to_do() == ["Ronin: draw a card and play a card"]


def test_it_follows_a_corrected_threat_and_a_corrected_turn(game):
    at_psionic_blast(game)
    game("threat", location="Camp Hammond", card=1)
    assert game.to_do() == [TURN, "Quake began the turn at Altering Perceptions (Wild)"]
    game("move", hero="Ronin", location="Avalon")
    game("whose_turn", hero="Ronin")
    assert game.to_do() == ["Ronin: draw a card and play a card"]


def test_the_phoenix_force_and_typed_effects_stay_too(game):
    game.load(*campaign("Magik", "Namor", mirror=True, own_deal=True))
    game("phoenix_force", locations=["Avalon"])
    game("threat", location="Queens", card=1)
    game("fact", key="threat-effect/Namor (Phoenix Five)/1", value="Ours")
    for hero, place, threat in (("Quake", "Avalon", "Phoenix Force"), ("Ronin", "Queens", "Underwater Battleground")):
        game("move", hero=hero, location=place)
        game("end_turn")
        game("move", hero=hero, location="Camp Hammond")
        assert game.to_do()[0] == f"{hero} began the turn at {threat}"


def test_a_shielded_villain_is_not_said_to_be_open_to_damage(game):
    game.load(*campaign("Namor", mirror=True), {"do": "crisis", "location": "Genosha"}, {"do": "end_turn"})
    game("pair", 3)
    said = game("token", 9, kind="rescued")
    assert "Underwater Battleground still shields Namor" in said
    assert "can now" not in said


def test_the_skrulls_take_their_article(game):
    game.load(single("Skrulls"))
    assert game.refused("hit", figure=1).message.startswith("The Skrulls cannot")
    assert "The Skrulls can now be damaged." in game("switch", what=VULNERABLE["what"], on=True)


def test_twelve_master_plan_cards_make_twelve_rounds(game):
    game.load(single("Apocalypse (Age of Apocalypse)"))
    game("end_turn", 12 * 4)
    assert (game.view.status, game.view.round) == ("lost", 12)


@pytest.mark.parametrize(
    "villain", ["Queen Veranke", "Nemesis", "Skrulls", "Red Skull", "Apocalypse (Age of Apocalypse)"]
)
def test_set_up_lays_out_the_missions_once(game, villain):
    game.load(new(villain))
    assert sum("missions" in step.text for step in game.view.setup) == 1


def test_a_dna_note_names_the_team(game):
    game.load(single("Dark Beast", dna=TRACK, **TEAMS))
    assert game("token", kind="rescued", team="Gold") == "A rescued token went into column 1 for Gold. Next: defeated."
    assert "for both teams. Next for Gold: rescued." in game("token", kind="defeated", team="Gold") + game(
        "token", kind="cleared", team="Gold"
    )


@pytest.mark.parametrize(("fallen", "plays"), [("Quake", False), ("Ronin", True)])
def test_a_hero_who_falls_in_their_own_turn_is_not_told_to_play_a_card(game, fallen, plays):
    game.load(single("Nemesis"), {"do": "end_turn"})
    assert TURN in game.to_do()
    game("ko", hero=fallen)
    assert (TURN in game.to_do()) == plays
