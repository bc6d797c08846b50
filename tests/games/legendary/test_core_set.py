"""Every card of the Core Set that the app carries out."""

import pytest

INVASION, KILLBOTS = "Secret Invasion of the Skrull Shapeshifters", "Replace Earth's Leaders with Killbots"


def fought_in(game, villain, space):
    game.enter(villain)
    if space != "Sewers":
        game("move", enemy=villain, to=space)
    return game("fight", enemy=villain)


def pile(game, player="Ana"):
    return [card.name for card in game.view.scores[player].cards]


@pytest.mark.parametrize(("space", "rescued"), [("Sewers", 0), ("Rooftops", 0), ("Streets", 3), ("Bridge", 3)])
def test_abomination_gives_three_bystanders_on_the_streets_and_the_bridge(game, space, rescued):
    assert fought_in(game, "Abomination", space).scores["Ana"].bystanders == rescued
    assert [each for each in game.to_do if "Bystander" in each and "Special" not in each] == [
        "Abomination, Fight: Rescue three Bystanders."
    ][:rescued]


@pytest.mark.parametrize(
    ("villain", "effect", "spaces"),
    [("The Lizard", "gains a Wound", ["Sewers"]), ("Whirlwind", "KO two", ["Rooftops", "Bridge"])],
)
def test_a_fight_that_depends_on_the_space_is_given_as_a_verdict(new, villain, effect, spaces):
    def applies(space):
        game = new()
        fought_in(game, villain, space)
        return game.told(effect)

    assert list(filter(applies, ("Sewers", "Bank", "Rooftops", "Streets", "Bridge"))) == spaces


def test_baron_zemo_rescues_one_for_each_avenger(game):
    assert "Avengers" in fought_in(game, "Baron Zemo", "Sewers").question.text
    assert game("answer", choice="2").scores["Ana"].bystanders == 2


def test_xaviers_nemesis_rescues_one_for_each_of_the_x_men(new):
    game = new(mastermind="Magneto")
    assert "X-Men" in game("fight", enemy="Magneto", tactic="Xavier's Nemesis").question.text
    assert game("answer", choice="3").scores["Ana"].bystanders == 3


def test_mystique_escapes_as_a_twist_that_was_never_in_the_deck(game):
    game.enter("Mystique")
    before = game.view.villain_deck
    view = game("escape", enemy="Mystique")
    assert (view.scheme.twists, view.villain_deck) == (1, before)


def test_supreme_hydra_and_ultron_count_their_bonuses(game):
    for villain in ("Supreme HYDRA", "Blob"):
        fought_in(game, villain, "Sewers")
    assert (game.view.scores["Ana"].vp, game.view.scores["Ana"].tech_heroes) == (5, None)
    for villain in ("Viper", "HYDRA Kidnappers", "Ultron", "Ultron"):
        fought_in(game, villain, "Sewers")
    assert game.view.scores["Ana"].tech_heroes == 0
    assert game("correct", key="tech:Ana", to=3).scores["Ana"].vp == 5 + 3 + 1 + 2 + 2 + 2 * 3 + 2 * 3


def test_whispers_and_lies_takes_two_bystanders_from_each_other_player(new):
    game = new(mastermind="Loki", players=["Ana", "Bo", "Cy"])
    for player, count in (("Ana", 3), ("Bo", 3), ("Cy", 1)):
        game("rescue", player=player, count=count)
    view = game("fight", enemy="Loki", tactic="Whispers and Lies")
    assert [score.bystanders for score in view.scores.values()] == [3, 1, 0]


def test_vanishing_illusions_asks_each_other_player_who_has_a_villain(new):
    game = new(mastermind="Loki", players=["Ana", "Bo", "Cy"])
    for villain in ("Blob", "Venom"):
        fought_in(game, villain, "Sewers")
    game("end_turn")
    fought_in(game, "Melter", "Sewers")
    question = game("fight", enemy="Loki", tactic="Vanishing Illusions").question
    assert (question.text, question.labels) == ("Which Villain does Ana KO?", ("Blob", "Venom"))
    assert game("answer", choice="Blob (Ana)").question is None
    assert (pile(game), pile(game, "Bo"), any(game.city)) == (["Venom"], ["Melter", "Vanishing Illusions"], False)


@pytest.mark.parametrize(("players", "group"), [(["Ana"], "Villain of Skrulls"), (["Ana", "Bo"], "HYDRA Villain")])
def test_the_hydra_conspiracy_counts_the_group_in_play_in_a_solo_game(new, players, group):
    game = new(mastermind="Red Skull", players=players, villain_groups=["Skrulls"])
    game("fight", enemy="Red Skull", tactic="HYDRA Conspiracy")
    assert game.told(f"one more for each {group}")


def test_the_bank_robbery_arms_only_a_villain_in_the_bank(new):
    game = new(scheme="Midtown Bank Robbery")
    game("bystander")
    game.enter("A")
    view = game("twist")
    assert (view.mastermind.attack, view.city[0].bystanders) == (8, 0)
    assert game.told("Twist 1: Play another Villain Deck card. Then KO the Twist.")
    game.enter("B")
    assert game("twist", city=False).city[1].bystanders == 0
    assert game("twist").city[1].sum == "3 + 2 held"
    assert game.told("Twist 3: A Villain in the Bank captures")


def test_the_secret_invasion_counts_the_heroes_that_escape(new):
    game = new(scheme=INVASION)
    game("twist")
    assert game("answer", choice="4").city[0].attack == 6
    game.enter("Skrull Shapeshifters", "Super-Skrull")
    counts = [
        game("escape", enemy=name).scheme.loss.count for name in ("Super-Skrull", "Skrull Hero", "Skrull Shapeshifters")
    ]
    assert counts == [0, 1, 2]
    assert not any(game("twist", city=False).city)


def test_each_portal_opens_in_its_place(new):
    game = new(scheme="Portals to the Dark Dimension")
    game.enter(*"ABCDE")
    assert game.view.mastermind.attack == 8
    for opened, place in enumerate(("Mastermind", "Bridge", "Streets", "Rooftops", "Bank", "Sewers")):
        view = game("twist")
        assert game.to_do[-1] == f"Twist {opened + 1}: Put the Twist on the {place} as a portal: +1 Attack there."
        assert (view.mastermind.attack, [each.attack for each in view.city]) == (9, [3] * (5 - opened) + [4] * opened)


def test_only_killbots_count_when_they_escape(new):
    game = new(scheme=KILLBOTS)
    game.enter("A")
    assert game("bystander").scheme.next_twist == "Killbots go up to 4 Attack."
    assert [game("escape", enemy=name).scheme.loss.count for name in ("A", "Killbot")] == [0, 1]


def test_the_cosmic_cube_wounds_on_twists_five_to_seven(new):
    game = new(scheme="Unleash the Power of the Cosmic Cube")
    lines = [game("twist").scheme.next_twist for _ in range(7)]
    assert lines[2:] == [
        "No Wounds yet: they start on Twist 5.",
        *(f"Each player gains {wounds}." for wounds in ("a Wound", "a Wound", "three Wounds")),
        "It completes the Scheme.",
    ]
