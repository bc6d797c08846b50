from tests.games.legendary.playing import RAID


def test_a_villain_pushes_only_as_far_as_the_first_gap(game):
    game.enter("A", "B", "C", "D")
    game("fight", enemy="C")
    game.enter("E")
    assert game.city == ["E", "D", "B", "A", None]


def test_an_escape_comes_in_order_and_before_the_ambush(game):
    game.enter("Venom")
    game.times(2, "bystander")
    game.enter("A", "B", "C", "D", "Juggernaut")
    assert game.said("Venom escapes", "KO an HQ Hero", "discard one card", "Escape: Each", "Ambush: Each")
    assert (game.view.escaped, game.view.carried_off) == (1, 2)


def test_a_bystander_goes_to_the_nearest_villain_or_else_the_mastermind(game):
    assert game("bystander").mastermind.bystanders == 1
    game.enter("A", "B", "C")
    game("fight", enemy="C")
    assert [each and each.bystanders for each in game("bystander").city[:3]] == [None, 1, 0]
    assert game("fight", enemy="B").scores["Ana"].bystanders == 1


def test_a_rescue_offers_each_special_bystander_until_it_is_found(game):
    assert "Opera Singer" in game("rescue").question.options
    game("answer", choice="Opera Singer")
    assert game.said("Shatter the Villain in the Bank")
    assert "Opera Singer" not in game("rescue").question.options
    assert game("gain_sidekick").question is None


def test_twins_are_named_by_id(game):
    game.enter("Sentinel", "Sentinel")
    assert "Sentinel #1 or Sentinel #2" in game.refused("fight", enemy="Sentinel").message
    game("fight", enemy="sentinel #1")
    assert game.city[:2] == ["Sentinel", None]


def test_moving_swaps(game):
    game.enter("A", "B")
    game("move", enemy="B", to="Bank")
    assert game.city[:2] == ["A", "B"]


def test_mystique_escapes_as_a_twist(new):
    game = new(scheme=RAID)
    game.enter("Mystique", "A", "B", "C", "D", "E")
    assert (game.view.scheme.twists, game.view.scheme.stacked) == (1, 1)


def test_lord_shingen_hides_behind_his_bodyguards(game):
    game.enter("Lord Shingen")
    assert game.refused("fight", enemy="Lord Shingen").forcible
    game("fight", enemy="Lord Shingen", bodyguard=True)
    assert game("fight", enemy="Lord Shingen").scores["Ana"].vp == 6


def test_a_villain_clones_once_and_its_answer_is_one_undo_with_it(game):
    game.enter("Mr. Sinister Clones")
    assert game("answer", choice="Yes").question is None
    assert game.city[:2] == ["Mr. Sinister Clones"] * 2
    assert game.said("Shuffle the Villain Deck")
    game("undo")
    assert not any(game.city)


def test_a_late_answer_is_an_undo_of_its_own(game):
    game.enter("Mr. Sinister Clones")
    game("gain_sidekick")
    game("answer", choice="No")
    assert game("undo").sidekicks == 13


def test_any_predator_x_is_a_copy_and_it_preys_too(game):
    game.enter("Predator X (Tech)")
    game("answer", choice="Bo")
    game("answer", choice="Predator X (Covert)")
    view = game("answer", choice="Ana")
    assert view.preying == {"Ana": ["Predator X (Covert)"], "Bo": ["Predator X (Tech)"]}
    assert view.question is None


def test_the_sentinel_squad_clones_only_alone_and_the_last_one_scores_nothing(game):
    squad = "Sentinel Squad O*N*E*"
    game.enter(squad)
    game("answer", choice="No")
    game.enter(squad)
    assert game.view.question is None
    game("fight", enemy=f"{squad} #1")
    assert game("fight", enemy=squad).scores["Ana"].vp == 1


def test_predator_x_goes_by_its_printed_name(game):
    assert game("enter", villain="predator x", prey_on="Bo").hunters[0].attack == 3
    game("fight", enemy="Predator X")
    game("enter", villain="Predator X (Tech)", prey_on="Bo")
    assert game("fight", enemy="Predator X").scores["Ana"].vp == 4


def test_a_villain_can_be_shattered_before_its_cost_is_given(game):
    game.enter("Skrull Shapeshifters")
    game("boost", enemy="Skrull Shapeshifters", amount=2)
    assert game("shatter", enemy="Skrull Shapeshifters").city[0].sum == "cost + 2 − half shattered"
    assert game("answer", choice="5").city[0].attack == 4


def test_a_sidekick_with_no_name_is_gone_once_played(game):
    game("have", cards=[{"hero": "sidekick", "cost": 2, "played": played} for played in (True, False)])
    assert (game.ask(formation="2"), game.ask(formation="22")) == (True, False)
