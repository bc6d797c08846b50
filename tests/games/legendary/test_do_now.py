"""What the players are told to do, and the count of the Villain Deck."""

from dataclasses import astuple

import pytest

from tests.games.legendary.playing import HACK, RAID


def test_the_finish_belongs_to_the_next_turn_and_outlasts_its_moves(game):
    game("enter", villain="Bonebreaker", prey_on="Ana")
    game("end_turn")
    assert [each.partition(":")[0] for each in game.to_do] == [
        "Ana, first discard and draw your new hand.",
        "Bonebreaker Finishes the Prey on Ana",
        "Bo's turn",
    ]
    game("strike", prey_on="Bo")
    assert game.told("Ana puts a Wound on top") and not game.told("Bo's turn")
    game("undo")
    assert game.told("Bo's turn")
    game("end_turn")
    assert not game.told("Finishes")


def test_the_open_question_stands_last_with_its_answers(game):
    game.enter("Bonebreaker")
    asked = game.script.table.to_do[-1]
    assert [answer.move for answer in asked.answers] == [{"do": "answer", "choice": name} for name in ("Ana", "Bo")]
    game("answer", choice="Bo")
    assert game.to_do == ["Put Bonebreaker in front of Bo. It Preys until Bo's next turn ends."]


def test_a_game_that_is_over_has_nothing_to_do_until_it_goes_on(game):
    game("twist")
    game("end_game", result="lost")
    assert game.to_do == []
    game("resume")
    assert game.told("Twist 1")


def test_the_villain_deck_is_counted_while_the_city_is_mirrored(new):
    game = new(scheme=RAID, villain_groups=["Reavers", "Clan Yashida"])
    assert astuple(game.view.villain_deck) == (41, 8, 5, True)
    game.enter("Gorgon")
    for move in ("twist", "strike", "bystander"):
        game(move)
    assert astuple(game.view.villain_deck) == (37, 7, 4, True)
    assert {card.name: card.left for card in game.view.villains}["Gorgon"] == 1
    assert game("end_turn", city=False).villain_deck is None
    assert not game("mirror", city=True).villain_deck.exact
    assert astuple(game("correct", key="villain_deck", to=30).villain_deck) == (30, 7, 4, True)


def test_the_last_card_is_announced_and_one_tap_confirms_it(game):
    game("correct", key="villain_deck", to=1)
    game.enter("Gorgon")
    (confirm,) = game.script.table.to_do[-1].answers
    assert game.told("by the count it is empty") and not game.view.last_turn
    assert game(confirm.move["do"], deck=confirm.move["deck"]).last_turn and not game.told("by the count")


def test_a_card_that_the_deck_cannot_hold_is_played_with_a_warning(new):
    game = new(mastermind="Exodus", scheme="The Legacy Virus", villain_groups=["Acolytes", "Clan Yashida"])
    for move, copies, arguments, words in (
        ("strike", 5, {}, "Master Strike 6"),
        ("twist", 8, {}, "That is Twist 9"),
        ("bystander", 2, {}, "began with 2 Bystanders"),
        ("enter", 2, {"villain": "Gorgon"}, "no Gorgon left"),
    ):
        game.times(copies, move, **arguments)
        assert not game.told("undo it")
        game(move, **arguments)
        assert game.told(words)
        game("end_turn")


def test_an_attack_that_was_corrected_can_be_reset(game):
    game.enter("Gorgon")
    assert game("correct", key="attack:Gorgon #1", to=9).city[0].attack == 9
    assert game("correct", key="attack:Gorgon #1", reset=True).city[0].attack == 5


def test_a_victory_pile_is_counted_card_by_card(new):
    game = new(city=False, villain_groups=["Reavers", "Masters of Evil"])
    game("correct", key="score:Bo", to=50)
    for card in ("Bonebreaker", "Bonebreaker", "Prey on the Weak", "Ultron"):
        game("add_card", player="Bo", card=card)
    assert (game.view.scores["Bo"].vp, game.view.scores["Bo"].tech_heroes) == (3 + 3 + 6 + 2, 0)
    assert "no card of this game" in game.refused("add_card", player="Bo", card="Gorgon").message


@pytest.mark.parametrize("move", ["fight", "escape", "remove"])
def test_laying_out_an_enemy_is_dropped_once_it_has_gone(game, move):
    game.enter("Unuscione")
    game("enter", villain="Bonebreaker", prey_on="Bo")
    assert game.told("under Unuscione") and game.told("in front of Bo")
    for enemy in ("Unuscione", "Bonebreaker"):
        game(move, enemy=enemy)
    assert not game.told("under Unuscione") and not game.told("in front of Bo")


def test_the_warning_about_a_card_goes_with_the_next_card(new):
    game = new(villain_groups=["Reavers", "Clan Yashida"])
    game.times(3, "enter", villain="Gorgon")
    assert game.told("no Gorgon left")
    game("bystander")
    assert not game.told("no Gorgon left")


def test_a_villain_that_has_escaped_is_no_longer_offered_to_shatter(game):
    game.enter("A", "B", "C", "D", "Mr. Sinister Clones")
    game("play_sidekick", name="Rockslide", force=True)
    assert game("answer", choice="Yes").question.options == ("B #1", "C #1", "D #1", "Mr. Sinister Clones #1", "None")


def test_villains_left_in_a_city_that_is_no_longer_mirrored_decide_nothing(game):
    squad = "Sentinel Squad O*N*E*"
    game.enter("Gorgon", squad)
    game("end_turn", city=False)
    game("enter", villain="Silver Samurai", city=False)
    assert game.told("The city Villain worth the most VP") and not game.told("under Gorgon")
    assert game("enter", villain=squad, city=False).question.kind == "clone"
    game("answer", choice="No")
    assert game("play_sidekick", name="Rockslide", force=True).question is None


@pytest.mark.parametrize("villain", ["Cameron Hodge", "Reverend William Stryker"])
def test_an_ambush_that_takes_from_the_victim_waits_for_the_victim_and_names_them(game, villain):
    game.enter(villain)
    assert not game.told("Ambush")
    game("answer", choice="Bo")
    assert "in front of Bo" in game.to_do[-2] and "Ambush: He captures" in game.to_do[-1] and "Bo's" in game.to_do[-1]


def test_the_solo_step_waits_for_a_twist_that_still_asks(new):
    game = new(players=["Ana"], scheme=HACK, villain_groups=["Reavers"], heroes=[], henchmen=[])
    game("twist")
    assert game.told("6 or less. Finish the Twist first.")
