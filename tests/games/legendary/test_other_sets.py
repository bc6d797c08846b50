"""The live table with cards of the later boxes."""

from functools import partial
from random import Random

import pytest

from assistant.core.content import NEWEST
from assistant.core.dice import Dice
from assistant.core.referee import perform
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.game import LEGENDARY


@pytest.fixture
def new(new):
    return partial(new, mastermind="Red Skull", scheme="The Legacy Virus", content=NEWEST)


def with_card(new, test, **changes):
    """A game with the first Villain that passes the test, and that card."""
    group, card = next((g, c) for g in cards.groups(NEWEST).values() if not g.henchmen for c in g.cards if test(c))
    return new(villain_groups=[group.name], **changes), card


def test_do_now_says_which_abilities_to_read(new):
    game, card = with_card(new, lambda card: list(card.has) == ["ambush", "escape"] and not card.ascends)
    game.enter(card.name)
    assert (game.to_do, game.view.city[0].to_read) == (
        [f"Read the Ambush on {card.name}, and do it."],
        ("Ambush", "Escape"),
    )
    game("fight", enemy=card.name)
    game.enter(card.name)
    game("escape", enemy=card.name)
    assert game.told(f"Read the Escape on {card.name}") and not game.told("Read the Fight")


def test_an_attack_that_varies_is_marked_and_can_be_set_and_shattered(new):
    game, card = with_card(new, lambda card: card.varies and card.attack and not card.kind)
    game.enter(card.name)
    enemy = game.view.city[0]
    assert (enemy.varies, enemy.by_hand, enemy.attack) == (True, False, card.attack)
    game("correct", key=f"attack:{enemy.id}", to=9)
    assert (game("shatter", enemy=enemy.id).city[0].attack, game.view.city[0].by_hand) == (5, True)


def test_chivalrous_duel_works_on_the_cards_of_an_older_set(new):
    game, card = with_card(new, lambda card: "chivalrous-duel" in card.traits and card.box == "Ant-Man")
    game.enter(card.name)
    assert game.refused("fight", enemy=card.name, paid_by=["Storm", "Rogue"]).rule == "chivalrous-duel"


def test_a_trap_pushes_nobody_and_springs_at_the_end_of_the_turn(new):
    game, card = with_card(new, lambda card: card.kind == "trap")
    game.enter("A", card.name)
    assert (game.city[0], game.view.aside[0].role) == ("A", "Trap")
    assert game("fight", enemy=card.name).scores["Ana"].vp == card.vp
    game.enter(card.name)
    assert game("end_turn").aside == () and game.told(f"suffer the Trap {card.name}")


def test_a_weapon_arms_the_villain_nearest_the_entrance(new):
    game, card = with_card(new, lambda card: card.kind == "weapon" and card.attack)
    game.enter(card.name)
    assert game.told(f"KO {card.name}")
    game.enter("A", "B", card.name)
    assert [each.attack for each in game.view.city[:2]] == [3 + card.attack, 3]


def test_a_villain_that_ascends_on_its_escape_must_be_defeated_too(new):
    game, card = with_card(new, lambda card: card.ascends and "escape" in card.has)
    game.enter(card.name)
    game("escape", enemy=card.name)
    line = dict(game.script.table.to_do[-1].answers[0].move)
    view = game(line.pop("do"), **line)
    assert (view.escaped, view.masterminds[1].attack) == (0, card.attack)
    assert game.times(4, "fight", enemy="Red Skull").result is None
    assert game("fight", enemy=card.name).result == "won"


def test_a_city_that_shrinks_lets_its_far_villains_escape(new):
    game = new(scheme="Earthquake Drains the Ocean")
    game.enter(*"ABCDEF")
    assert (len(game.city), game.view.escaped) == (7, 0)
    view = game("twist")
    assert (game.city, view.escaped, view.scheme.loss.limit) == (["F", "E", "D"], 3, 6)
    assert game.said("A escapes", "B escapes", "C escapes")
    assert game("twist").spaces[-1] == "Low Tide 2"
    assert "would go" in game.refused("correct", key="city", to=2).message


def test_a_city_that_loses_its_entrance_pushes_that_villain_on(new):
    game = new(scheme="Warp Reality into a TV Show")
    game.times(4, "twist")
    game.enter("A", "B")
    assert (game("twist").spaces[0], game.city[:3], len(game.city)) == ("The 60s", ["B", "A", None], 6)


def test_the_war_moves_on_and_the_city_goes_under_the_deck(new):
    game = new(scheme="Change the Outcome of WWII")
    before = game.view.villain_deck.left
    game.enter(*"ABCDE")
    game("bystander")
    view = game("twist")
    assert (game.city, view.escaped, view.villain_deck.left) == ([None] * 4, 0, before - 1)


def test_galactus_eats_the_city_and_ego_is_it(new):
    game = new(mastermind="Galactus")
    assert len(game.times(4, "strike").city) == 1 and not game.told("Evil Wins")
    game("strike")
    assert game.told("Evil Wins: No city space is left.")
    game = new(mastermind="Ego")
    assert len(game("strike").city) == 6
    view = game.times(5, "fight", enemy="Ego")
    assert (len(view.city), view.mastermind.tactics_left, view.result) == (1, 4, None)
    assert game("fight", enemy="Ego").result == "won"


def test_tactics_are_counted_as_won_only_where_those_left_tell(new):
    assert new(mastermind="Darren Cross")("fight", enemy="Darren Cross").tactics_won == 1
    assert new(mastermind="Ego")("fight", enemy="Ego").tactics_won is None
    assert new(mastermind="Darren Cross", scheme="Hidden Heart of Darkness").view.tactics_won is None


def test_a_mastermind_that_transforms_turns_over_on_each_strike(new):
    game = new(mastermind="Darren Cross")
    mastermind = game("strike").mastermind
    assert (mastermind.face, mastermind.attack) == ("Yellowjacket", 12) and game.told("Darren Cross strikes")
    assert game("transform").mastermind.attack == 8
    assert "does not Transform" in new().refused("transform").message


def test_a_mastermind_that_adapts_is_its_top_tactic(new):
    game = new(mastermind="Hydra Super-Adaptoid")
    assert game("answer", choice="Thor's Hammer").mastermind.attack == 14
    view = game("fight", enemy="Hydra Super-Adaptoid")
    assert (view.scores["Ana"].cards[0].name, len(view.question.options), len(view.masterminds)) == (
        "Thor's Hammer",
        3,
        1,
    )


def test_a_scheme_counts_the_escapes_that_it_names_and_stacks_only_some_twists(new):
    game = new(scheme="Sinister Ambitions")
    game.enter("A")
    game("enter", villain="Ambition", attack=3)
    assert [game("escape", enemy=name).scheme.loss.count for name in ("A", "Ambition")] == [0, 1]
    assert game.times(6, "twist").scheme.stacked == 5 and game.told("Twist 6: Every city Ambition escapes")


def test_a_twist_that_goes_back_is_still_in_the_deck(new):
    game = new(scheme="The Fountain of Eternal Life")
    before = game.view.villain_deck
    game("twist")
    assert game("twist_returns").villain_deck == before and not game.told("went back")


def test_a_renamed_scheme_plays_as_the_one_that_it_renames(new):
    game = new(scheme="Replace Earth's Leaders with HYDRA")
    assert (game("bystander").city[0].name, game.view.city[0].attack) == ("Infiltrator", 3)
    assert game("escape", enemy="Infiltrator").scheme.loss.count == 1
    game = new(scheme="Enslave Minds with the Chitauri Scepter")
    game("twist")
    assert game("answer", choice="4").city[0].attack == 6


def test_a_typed_scheme_can_have_a_counter(new):
    game = new(scheme="Our own plot", scheme_twists=8, scheme_limit=2)
    assert [game("correct", key="tally", by=1).status for _ in range(2)] == ["playing", "lost"]


def test_mojos_bystanders_are_worth_more(new):
    assert new(mastermind="Mojo")("rescue", count=2).scores["Ana"].vp == 6


def test_the_villains_set_has_its_own_words(new):
    game = new(mastermind="Odin", scheme="Crush HYDRA", boxes=["Villains"])
    assert game.told("Adversary Deck")
    game("strike")
    assert game.said("Command Strike 1")
    game("end_game", result="lost")
    assert game.said("Good Wins")


def test_every_scheme_and_mastermind_plays_its_twists_and_strikes():
    rng, boxes = Random(1), box_names(NEWEST)
    leaders = list(cards.masterminds(NEWEST))
    schemes = [each.name for each in cards.schemes(NEWEST).values() if each.side != "unveiled"]
    for number, scheme in enumerate(schemes):
        mastermind = leaders[number % len(leaders)]
        start = moves.NewGame(
            players=("Ana", "Bo", "Cy"), scheme=scheme, mastermind=mastermind, boxes=boxes, content=NEWEST, force=True
        )
        state, _ = perform(LEGENDARY, None, start, Dice(number))
        view = LEGENDARY.view(state)
        assert view.scheme.loss or view.scheme.decks or view.scheme.evil or view.scheme.veiled, scheme
        villains = [moves.Enter(villain=rng.choice(view.villains).name) for _ in range(4)]
        for move in (*villains, moves.Strike(), *[moves.Twist()] * state.setup.twists):
            if not state.closed:
                state, play = perform(LEGENDARY, state, move, Dice(number))
                assert not any("Follow the" in each.text and "card" in each.text for each in play.instructions[:1]), (
                    scheme
                )
        assert len(LEGENDARY.view(state).city) == len(state.spaces) and len(LEGENDARY.display(state).figures) <= 6
