"""What is illegal in a deck, and why."""

import pytest

from assistant.games.champions.rules.deck_view import deck_view
from assistant.games.champions.rules.facts import heroes, heroes_called
from assistant.games.champions.rules.player_cards.catalogue import own_cards, player_cards, starter_deck
from assistant.games.champions.rules.player_cards.legality import problems
from assistant.games.champions.rules.player_cards.matching import Copies, matched
from assistant.games.champions.rules.state import Deck


def broken(name, cards):
    """The problems, but for its size, of a deck of the hero's own cards and these."""
    (hero,) = heroes_called(name)
    own = [Copies(card.name, card.copies, card) for card in own_cards(hero.code)]
    return " ".join(problems(own + matched(cards, {}, hero.code), hero.code, hero.name)[1:])


def test_every_starter_deck_is_legal():
    for hero in heroes().values():
        cards = [Copies("", copies, player_cards()[code]) for code, copies in starter_deck(hero.code).items()]
        assert problems(cards, hero.code, hero.name) == [], hero.name


@pytest.mark.parametrize(
    ("hero", "cards", "words"),
    [
        ("Groot", {"For Justice!": 3, "Uppercut": 1}, "The deck is Justice, so these are out of aspect: Uppercut"),
        ("Groot", {"Haymaker": 4, "Energy": 2}, "Haymaker (4, at most 3) and Energy (2, at most 1)"),
        ("Groot", {"Reload": 1}, "Reload (for Rocket Raccoon)"),
        ("Groot", {"Groot": 1}, "with the hero Groot"),
        ("Clint Barton", {"Hawkeye (Clint Barton)": 1}, "with the hero Hawkeye"),
        ("Thor", {"Flora and Fauna": 1}, "Flora and Fauna (Groot or Rocket Raccoon)"),
        ("Thor", {"Combat Specialist": 1}, "never a deck: Combat Specialist"),
        ("Thor", {"Shawarma": 1}, "only for that campaign: Shawarma"),
        ("Spider-Woman", {"For Justice!": 3, "Uppercut": 2}, "2 Aggression and 3 Justice"),
        ("Adam Warlock", {"Haymaker": 2}, "Haymaker (2, at most 1)"),
        ("Gamora", {"Get Ready": 3, "Uppercut": 3, "For Justice!": 3, "Melee": 1}, "may take 6 Attack or Thwart"),
        ("Cyclops", {"Get Ready": 3, "Daredevil": 1}, "out of aspect: Daredevil"),
    ],
)
def test_a_broken_rule_is_named(hero, cards, words):
    assert words in broken(hero, cards)


@pytest.mark.parametrize(
    ("hero", "cards"),
    [
        ("Groot", {"Flora and Fauna": 1, "A Card From Next Year": 3}),
        ("Clint Barton", {"Hawkeye (Kate Bishop)": 1}),
        ("Miles Morales", {"Young Love": 1}),
        ("Shuri", {"Heart of the Panther": 1}),
        ("Spider-Woman", {"For Justice!": 3, "Uppercut": 3}),
        ("Adam Warlock", {"For Justice!": 1, "Uppercut": 1, "Get Ready": 1, "Counter-Punch": 1}),
        ("Gamora", {"Get Ready": 1, "Uppercut": 3, "For Justice!": 3}),
        ("Cyclops", {"For Justice!": 1, "Beast": 1}),
        ("Cable", {"For Justice!": 1, "Call for Backup": 1}),
        ("Wonder Man", {"Get Ready": 1, "For Justice!": 3}),
    ],
)
def test_what_a_hero_may_take(hero, cards):
    assert broken(hero, cards) == ""


def test_an_illegal_deck_is_kept_with_its_reasons(group):
    deck = group.at(1)("deck", player="Ana", starter=True)("edit_deck", player="Ana", card="Fruition", by=-1).view
    assert deck["decks"]["Ana"]["problems"] == [
        "The deck has 39 cards, 1 short of the minimum of 40.",
        "A deck holds exactly the printed copies of Groot’s own cards: Fruition (1 of 2).",
    ]


def test_unique_cards_clash_with_other_heroes_and_decks(group):
    group.at(1)("deck", player="Ana", text="1x Rocket Raccoon\n1x Nick Fury\n1x Hawkeye (Kate Bishop)\n1x Energy")
    group("deck", player="Bo", text="1x Nick Fury\n1x Hawkeye (Clint Barton)\n1x Energy")
    hero, deck = group.view["decks"]["Ana"]["clashes"]
    assert hero.startswith("Rocket Raccoon is Bo’s hero")
    assert deck.endswith("at a time: Nick Fury.")


def test_an_import_says_how_it_counted_whatever_is_not_plain(group):
    group.at(1)("deck", player="Ana", text="2x Enrgy\n1x Photon\n1x Hawkeye\n2x Haymaker")
    assert group.view["deck_sizes"]["Ana"] == 5
    assert group.view["decks"]["Ana"]["curve"] == [0, 0, 2, 1, 0, 0]
    for words in ("“Enrgy” (did you mean Energy?)", "not counted: Photon", "Taken: Hawkeye (Clint Barton"):
        assert words in group.notes


def test_namesakes_are_edited_apart_and_each_game_keeps_its_own(group):
    group.at(1)("edit_deck", player="Ana", card="Hawkeye (Kate Bishop)")("begin")("lose")
    group("edit_deck", player="Ana", card="Hawkeye (Clint Barton)")
    deck = group("edit_deck", player="Ana", card="Hawkeye (Kate Bishop)", by=-1).view["decks"]["Ana"]
    assert [line["label"] for line in deck["lines"]] == ["Hawkeye (Clint Barton, Leadership)"]
    assert group.view["games"][0]["decks"]["Ana"] != deck["id"]


def test_a_namesakes_deck_is_not_taken_without_asking(group):
    group("new", game="champions", players=[{"name": "Ana", "hero": "Peter Parker"}])
    refusal = group.refused("deck", player="Ana", text="Spider-Man\n2x Arachnobatics")
    assert (refusal.forcible, "Miles Morales" in refusal.message) == (True, True)


def test_a_deck_stored_by_title_alone_is_read_as_cards(group):
    state = group.at(1).script.table.state
    old = Deck.model_validate({"title": "", "cards": {"Energía": 1, "haymaker": 2, "Photon": 1, "packs required": 4}})
    state = state.with_player(0, deck="old").but(decks={"old": old})
    deck = deck_view(state, 0)
    assert (deck.cards, deck.size, old.size) == (old.cards, 7, 7)
    assert deck.groups == {"resource": 1, "event": 2, "outside": 1, "unknown": 4}
