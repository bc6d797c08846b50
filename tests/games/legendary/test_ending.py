import pytest

from tests.games.legendary.playing import RAID, RIFTS


def take_all_tactics(game):
    for tactic in game.view.tactics:
        game("fight", enemy=game.view.mastermind.id, tactic=tactic)
    return game.view


def test_the_last_tactic_wins_and_the_turn_may_be_finished(new):
    game = new(mastermind="Exodus")
    game.enter("Gorgon")
    assert take_all_tactics(game).status == "won"
    game("fight", enemy="Gorgon")
    view = game("end_turn")
    assert (view.scores["Ana"].vp, view.winners, view.closed) == (32, ("Ana",), True)
    assert game.script.table.summary.games[0][:2] == ("Exodus", "won")


def test_the_final_blow_is_a_fifth_fight(new):
    game = new(mastermind="Red Skull", final_blow=True)
    assert take_all_tactics(game).status == "playing"
    view = game("fight", enemy="Red Skull")
    assert (view.status, view.scores["Ana"].vp) == ("won", 25)


def test_every_one_of_bastions_masterminds_must_fall(new):
    game = new(mastermind="Bastion")
    game("strike")
    assert not game.said("Prime Sentinel strikes")
    take_all_tactics(game)
    assert [each.attack for each in game("strike").masterminds] == [5, 6, 7, 8, 9]
    for enemy in game.view.masterminds:
        assert game.view.status == "playing"
        game("fight", enemy=enemy.id)
    assert (game.view.status, game.view.scores["Ana"].vp) == ("won", 4 * 6 + 12 + 1)


def test_a_tactic_of_bastion_that_is_not_named_ascends_and_is_asked_about(new):
    game = new(mastermind="Bastion")
    game("fight", enemy="Bastion", tactic="nimrod")
    view = game("fight", enemy="Bastion")
    assert (view.mastermind.tactics_left, len(view.masterminds), len(view.question.options)) == (2, 3, 3)
    game("shatter", enemy="Ascended Tactic")
    view = game("answer", choice="Machine Man, Sentinel Supreme")
    assert (view.masterminds[2].attack, len(view.tactics)) == (4, 2)
    view = game.times(2, "fight", enemy="Bastion")
    assert (view.status, len(view.masterminds)) == ("playing", 4)


def test_a_tactic_is_taken_twice_only_by_force(new):
    game = new(mastermind="Loki")
    game("fight", enemy="Loki", tactic="Cruel Ruler")
    assert game.refused("fight", enemy="Loki", tactic="Cruel Ruler").forcible
    assert game("fight", enemy="Loki", tactic="Cruel Ruler", force=True).mastermind.tactics_left == 2


def test_epic_exodus_costs_more_to_shatter_with_each_strike(new):
    game = new(mastermind="Exodus", epic=True)
    mastermind = game.times(2, "strike").mastermind
    assert (mastermind.attack, mastermind.brief) == (36, "4 Recruit for each Shatter")


def test_an_empty_deck_is_a_draw_at_the_end_of_the_turn(game):
    assert game("deck_out", deck="villain").status == "playing"
    assert game("end_turn").result == "draw"
    assert game("resume").status == "playing"


@pytest.mark.parametrize(("deck", "result"), [("villain", "lost"), ("hero", None)])
def test_a_deck_that_the_scheme_names_loses_at_once(new, deck, result):
    game = new(scheme=RAID)
    game.times(3, "twist")
    game("twist", unveiled=RIFTS)
    assert game("deck_out", deck=deck).result == result


def test_time_travel_gives_another_turn(new):
    game = new(mastermind="Dr. Doom")
    game("fight", enemy="Dr. Doom", tactic="Secrets of Time Travel")
    assert [game("end_turn").turn for _ in range(2)] == ["Ana", "Bo"]


def test_the_warm_up_round_has_no_villain_cards(new):
    game = new(players=list("ABCD"), edition="second")
    assert [game("end_turn").warm_up for _ in range(4)] == [True, True, True, False]


def test_bonuses_and_cards_that_score_nothing(game):
    for villain in ("Supreme HYDRA", "Viper", "Ultron", "Scarlet Samurai"):
        game.enter(villain)
        game("fight", enemy=villain)
    assert game("correct", key="tech:Ana", to=4).scores["Ana"].vp == 3 + 3 + 3 + 2 + 4
    assert game("lose_card", player="Ana", card="Viper").scores["Ana"].vp == 9


@pytest.mark.parametrize(("mode", "score"), [("original", 25), ("what-if", 31)])
def test_the_solo_score_from_a_typed_total(new, mode, score):
    game = new(players=["Ana"], solo_mode=mode)
    game.times(2, "twist")
    for key, number in (("score:Ana", 40), ("escaped", 1), ("carried_off", 2)):
        game("correct", key=key, to=number)
    assert game("end_game", result="won").solo_score.score == score
