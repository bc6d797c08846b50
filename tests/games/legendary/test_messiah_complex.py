"""The cards of Messiah Complex that the app carries out, beyond their keywords."""

import pytest

from tests.games.legendary.playing import BIOWEAPON, CLONES, DRAIN, HIRE, MESSIAH, RAID, RIFTS
from tests.games.legendary.test_schemes import unveiled

SQUAD, SINISTER = "Sentinel Squad O*N*E*", "Mr. Sinister Clones"


def left(game):
    return game.view.villain_deck.left


@pytest.mark.parametrize(("had", "kept"), [(3, 1), (1, 0)])
def test_leper_queen_finishes_by_taking_two_bystanders(game, had, kept):
    game("rescue", count=had)
    game("enter", villain="Leper Queen", prey_on="Ana")
    assert game("end_turn").scores["Ana"].bystanders == kept


def test_leper_queens_defeat_shuffles_two_bystanders_into_the_deck(game):
    game("enter", villain="Leper Queen", prey_on="Ana")
    before = left(game)
    game("fight", enemy="Leper Queen")
    assert left(game) == before + 2


@pytest.mark.parametrize(("had", "doubt"), [(1, True), (2, False)])
def test_skullbuster_names_the_pile_that_he_robs(game, had, doubt):
    game("rescue", count=had, player="Bo")
    assert game("enter", villain="Skullbuster", prey_on="Bo").hunters[0].bystanders == had + 1
    assert game.told("two from Bo's Victory Pile") and not game.told("Ambush")
    assert game.told("that pile gives") == doubt


def test_pretty_boy_stays_in_the_pile_without_a_recruit_icon(game):
    game("enter", villain="Pretty Boy", prey_on="Bo")
    game("fight", enemy="Pretty Boy")
    view = game("answer", choice="No")
    assert (view.scores["Ana"].vp, view.hunters, view.question) == (2, (), None)


def test_stryker_takes_one_sidekick_off_the_stack(game):
    assert game("enter", villain="Reverend William Stryker", prey_on="Bo").sidekicks == 13


def test_a_predator_x_clones_into_any_kind_not_yet_seen(game):
    question = game("enter", villain="Predator X (Tech)", prey_on="Bo").question
    assert question.labels == ("Ranged", "Covert", "Instinct", "Strength", "No copy")
    game("answer", choice="Predator X (Covert)")
    assert game("answer", choice="Ana").preying["Ana"] == ["Predator X (Covert)"]


def test_silver_samurai_gives_a_bystander_to_the_villain_worth_most(game):
    game.enter("Gorgon", "Silver Samurai")
    assert [each.bystanders for each in game.view.city[:2]] == [0, 1] and not game.told("Silver Samurai, Ambush")
    game("fight", enemy="Gorgon")
    game.enter("Silver Samurai")
    assert len(game.view.question.options) == 2
    game.enter("A")
    game("end_turn")
    game.enter("Gorgon", "Silver Samurai")
    assert [each.partition(" #")[0] for each in game.view.question.options] == ["Gorgon", "A"]


def test_without_the_city_silver_samurai_leaves_it_to_the_players(game):
    game("enter", villain="Silver Samurai", city=False)
    assert game.told("worth the most VP captures")


def test_lord_shingens_bodyguard_is_a_duel_for_three(game):
    game.enter("Lord Shingen")
    assert game.view.city[0].bodyguard == 3
    assert game("fight", enemy="Lord Shingen", bodyguard=True).city[0].bodyguard == 0
    assert game.told("pay all 3 Attack")


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_a_sinister_clone_brings_a_bystander_only_with_a_copy(game, answer):
    before = left(game)
    game.enter(SINISTER)
    game("answer", choice=answer)
    assert left(game) == before - 1 and game.told("Shuffle the Villain Deck") and not game.told("Ambush")
    assert game.told("one more Bystander") == (answer == "Yes")


def test_the_last_of_the_squad_goes_back_under_the_deck(new):
    game = new(henchmen=[SQUAD])
    before = left(game)
    game.enter(SQUAD)
    game("answer", choice="Yes")
    assert game("enter", villain=SQUAD).question is None and not game.told("Ambush")
    for _ in range(2):
        game("fight", enemy=next(filter(None, game.view.city)).id)
    assert not game.told("Fight:")
    view = game("fight", enemy=SQUAD)
    assert game.told("KO one of your Heroes, and put this card under")
    assert (view.scores["Ana"].vp, left(game), view.villains[-1].left) == (2, before - 2, 8)


def test_lady_deathstrikes_strike_and_tactics_are_verdicts(game):
    game("strike", prey_on="Bo")
    assert game.to_do == ["Put Lady Deathstrike in front of Bo. It Preys until Bo's next turn ends."]
    game("fight", enemy="Lady Deathstrike", tactic="Relentless Assassin")
    assert game.to_do == ["Return Lady Deathstrike to the Mastermind space."] and not game.view.hunters
    game("fight", enemy="Lady Deathstrike", tactic="Cybernetic Healing Factor")
    assert game.told("rescue four Bystanders") and not game.told("put 4 Bystanders")
    game("fight", enemy="Lady Deathstrike", tactic="Prey on the Weak")
    assert not game.told("If ") and not game.told("Prey Ambush")


def test_her_last_tactic_does_not_heal_her(game):
    game("correct", key="tactics", to=2)
    assert game("fight", enemy="Lady Deathstrike", tactic="Cybernetic Healing Factor").mastermind.tactics_left == 2
    game("correct", key="tactics", to=1)
    view = game("fight", enemy="Lady Deathstrike", tactic="Cybernetic Healing Factor")
    assert (view.result, view.scores["Ana"].bystanders) == ("won", 4)


def test_the_assassin_has_nobody_to_prey_on_in_a_solo_game(new):
    view = new(players=["Ana"])("fight", enemy="Lady Deathstrike", tactic="Relentless Assassin")
    assert (view.hunters, view.question) == ((), None)


@pytest.mark.parametrize(("epic", "attacks"), [(False, [5, 4]), (True, [7, 5])])
def test_bastions_strike_makes_a_prime_sentinel(new, epic, attacks):
    view = new(mastermind="Bastion", epic=epic)("strike")
    assert [each.attack for each in view.masterminds] == attacks
    assert view.mastermind.sum.endswith("+ 1 Strike")


@pytest.mark.parametrize(
    ("players", "henchmen", "built"),
    [
        (["Ana"], ["Hand Ninjas"], "Hand Ninjas"),
        (["Ana"], ["Sentinel"], "Sentinel"),
        (list("ABCD"), ["Hand Ninjas", "Sentinel"], "Sentinel"),
    ],
)
def test_master_mold_builds_sentinels_or_in_a_solo_game_the_henchmen_in_play(new, players, henchmen, built):
    game = new(mastermind="Bastion", players=players, henchmen=henchmen)
    game("fight", enemy="Bastion", tactic="Master Mold")
    assert game("strike").question.options == (built, "No copy")
    assert game.told("One of the Hand Ninjas") == (built == "Hand Ninjas")
    before = left(game)
    assert (game("answer", choice=built).city[0].name, left(game)) == (built, before - 1)
    game("strike")
    assert game("answer", choice="No copy").city[1] is None
    assert game("strike", city=False).question is None


def test_exodus_is_shattered_for_three(new):
    mastermind = new(mastermind="Exodus")("strike").mastermind
    assert mastermind.reminders["Special"].startswith("Pay 3 Recruit")


def test_exodus_resurrects_a_villain_but_no_henchman(new):
    game = new(mastermind="Exodus")
    for name in ("Gorgon", "Sentinel"):
        game.enter(name)
        game("fight", enemy=name)
    before = left(game)
    assert game("fight", enemy="Exodus", tactic="Resurrect the Dead").question.options == ("Gorgon (Ana)", "None")
    view = game("answer", choice="Gorgon (Ana)")
    assert (view.city[0].name, view.scores["Ana"].vp, left(game)) == ("Gorgon", 8, before)
    assert game("fight", enemy="Exodus", tactic="Unite All Mutantkind").villains[-1].name == "Hero turned Villain"


def test_a_twist_that_is_not_stacked_is_kod(game):
    game("twist")
    game("answer", choice="No")
    assert game.to_do == [
        "Twist 1: Add a Bystander from the stack as Hacker 1. KO an HQ Hero of cost 1.",
        "KO the Twist: it is not stacked.",
    ]


def test_the_kidnapped_are_kod_when_the_scheme_is_unveiled(new):
    game = new(scheme=DRAIN)
    assert game("twist").scheme.claim.cards == 2 and game.told("KO the Twist")
    assert game("claim").scheme.set_aside == 1
    game.times(5, "twist")
    view = game("twist", unveiled=RIFTS)
    assert (view.scheme.set_aside, view.sidekicks) == (0, 11)
    assert game.script.table.state.kidnapped == ()


def test_the_raid_asks_who_moves_to_the_bank_until_it_is_filled(new):
    game = new(scheme=RAID)
    game.enter("A", "B")
    game("move", enemy="A", to="Bridge")
    game("twist")
    assert game("answer", choice="A #1").city[1].name == "A" and game.told("Move A to the Bank")
    game("move", enemy="A", to="Bridge")
    game("twist")
    assert game("fight", enemy="A").question.options == ("B #1",)
    assert game("move", enemy="B", to="Bank").question is None


def test_the_investigators_twist_says_only_what_is_left_to_do(new):
    game = new(scheme=HIRE)
    game.times(2, "twist")
    assert not game.told("If ") and game.told("KO the Twist") and game.told("Dark Discovery: 1")


def test_each_unbought_messiah_card_falls(new):
    game = unveiled(new, MESSIAH)
    assert game.told("14 cards of")
    assert game.times(2, "twist").scheme.claim.cards == 3
    game("claim")
    view = game("end_turn")
    assert (view.scheme.loss.count, view.scheme.claim) == (2, None) and game.told("2 unbought Messiah cards")


def test_the_rifts_add_a_group_to_the_deck(new):
    assert left(unveiled(new, RIFTS)) == left(unveiled(new, MESSIAH)) + 8


def test_evil_clones_come_from_outside_the_villain_deck(new):
    game = unveiled(new, CLONES)
    before = left(game)
    game("answer", choice="4")
    game("answer", choice="Yes")
    assert left(game) == before and game.told("Shuffle the Hero Deck") and not game.told("take one off")
    game.enter("A")
    assert game("fight", enemy="A").scheme.loss.count == 2
    game("twist", city=False)
    assert game.told("take one off")


@pytest.mark.parametrize(("changes", "most"), [({}, "5"), ({"players": ["Ana"]}, "6")])
def test_the_bioweapon_counts_what_twists_and_escapes_ko(new, changes, most):
    game = unveiled(new, BIOWEAPON, **changes)
    assert game.view.question.options == tuple(map(str, range(16))) and game.told("Choose a cost from 2 to 6")
    assert game("answer", choice="12").question.options == tuple(map(str, range(int(most) + 1)))
    assert game("answer", choice="0").scheme.next_twist.startswith("Choose 2 different")
    game.enter("A")
    game("escape", enemy="A")
    assert game("answer", choice="Yes").scheme.loss.count == 13


def test_boom_boom_offers_her_three_ways(game):
    ways = next(card.ways for card in game.view.sidekick_cards if card.name == "Boom-Boom")
    assert [(way.attack, way.returns) for way in ways] == [(3, True), (1, False), (4, False)]


def test_rockslide_asks_only_when_there_is_a_villain_to_shatter(game):
    game.times(2, "gain_sidekick")
    assert game("play_sidekick", name="Rockslide").question is None
    game.enter("Gorgon")
    game("play_sidekick", name="Rockslide")
    assert game("answer", choice="Gorgon #1").city[0].attack == 3


def test_master_mold_builds_nothing_of_other_henchmen_outside_a_solo_game(new):
    game = new(mastermind="Bastion", henchmen=["Hand Ninjas"], force=True)
    game("fight", enemy="Bastion", tactic="Master Mold")
    assert not game.told("put 3 Bystanders") and game("strike").question is None


def test_the_questions_of_master_mold_and_rockslide_pass_with_the_next_move(new):
    game = new(mastermind="Bastion")
    game("fight", enemy="Bastion", tactic="Master Mold")
    game("strike")
    game.enter("A")
    assert game("gain_sidekick").question is None
    game("play_sidekick", name="Rockslide")
    assert game("gain_sidekick").question is None


def test_only_another_of_the_squad_stops_it_from_cloning(game):
    game.enter("Venom")
    assert game("enter", villain=SQUAD).question.kind == "clone"


def test_the_raid_with_nobody_to_move_only_kos_the_twist(new):
    game = new(scheme=RAID)
    assert (game("twist").question, game.to_do) == (None, ["KO the Twist: it is not stacked."])
    game("twist", city=False)
    assert game.told("If the Bank is empty")


def test_defeating_the_only_evil_clone_brings_the_count_to_nothing(new):
    assert unveiled(new, CLONES)("fight", enemy="Evil Clone").scheme.loss.count == 0


def test_the_bioweapon_takes_every_cost_from_its_fifth_adaptation(new):
    game = unveiled(new, BIOWEAPON)
    lines = [game("correct", key="stacked", to=stacked).scheme.next_twist for stacked in (3, 4, 5)]
    assert [line.startswith("KO every") for line in lines] == [False, True, True]
