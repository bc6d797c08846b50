import subprocess
import sys
from random import Random

import pytest

from assistant.core.content import NEWEST
from assistant.core.dice import Dice
from assistant.core.glossary import articles
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.packs import BOXES
from assistant.games.legendary.rules import cards, drafting
from assistant.games.legendary.rules.checklist import checklist
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.setup import draw
from tests.games.legendary import legality

ALL = tuple(box.name for box in BOXES)
BASES = [box.name for box in BOXES if box.base]
MESSIAH, CORE, DARK_CITY, PHASE_1 = "Messiah Complex", "Core Set", "Dark City", "Marvel Studios, Phase 1"


def request(players=2, **wishes):
    return NewGame(**{"players": tuple("ABCDE"[:players]), "boxes": ALL, "content": NEWEST} | wishes)


def drawn(seed=0, players=2, **wishes):
    return draw(request(players, **wishes), Play(Dice(seed)))


def counts(setup, section):
    return {step.text: step.cards for step in checklist(setup).steps if step.section == section}


def test_every_scheme_is_legal_at_every_player_count_that_it_allows():
    schemes = [name for name, card in legality.printed("scheme").items() if card.get("side") != "unveiled"]
    assert len(schemes) == 190 - 4 - 2  # Less the Unveiled sides, and two that Phase 1 prints again.
    refused = []
    for seed, (scheme, players) in enumerate((scheme, players) for scheme in schemes for players in range(1, 6)):
        leader = Random(seed).choice(
            [name for name, card in legality.printed("mastermind").items() if "adapts" not in card]
        )
        try:
            setup = drawn(seed, players, scheme=scheme, mastermind=leader, edition=("second", "first")[players > 1])
        except Refusal:
            refused.append((scheme, players))
        else:
            legality.check(setup, checklist(setup))
    assert refused == [("The Traitor", 1)]


def test_two_thousand_draws_from_random_collections_are_legal():
    schemes, leaders = set(), set()
    for seed in range(2000):
        chance, players = Random(seed), seed % 5 + 1
        boxes = (chance.choice(BASES), *chance.sample(ALL, chance.randint(1, 5)))
        solo_mode = chance.choice(list(legality.SOLO)) if players == 1 else None
        epic = seed % 7 == 0 and "X-Men" in boxes
        feature = boxes[-1] if seed % 2 else None
        edition = "first" if seed % 3 else "second"
        setup = drawn(seed, players, boxes=boxes, solo_mode=solo_mode, edition=edition, epic=epic, feature=feature)
        legality.check(setup, checklist(setup))
        schemes.add(setup.scheme)
        leaders.add(setup.mastermind)
    assert len(schemes) > 170 and leaders == set(legality.printed("mastermind"))


@pytest.mark.parametrize(
    ("scheme", "players", "villain_deck", "hero_deck"),
    [
        # Groups, Henchmen, Bystanders, Twists and Strikes, then what the card adds.
        ("Save Humanity", 1, 8 + 3 + 1 + 8 + 1, 42 + 12),
        ("Organized Crime Wave", 1, 8 + 10 + 1 + 8 + 1, 42),
        ("X-Cutioner's Song", 3, 24 + 10 + 0 + 8 + 5 + 14, 70),
        ("The Kree-Skrull War", 1, 16 + 3 + 1 + 8 + 1, 42),
        ("Invade the Daily Bugle News HQ", 2, 16 + 10 + 2 + 8 + 5, 70 + 6),
        ("Master of Tyrants", 4, 24 + 20 + 8 + 8 + 5 + 12, 70),
        ("Fragmented Realities", 5, 40 + 20 + 12 + 10 + 5, 84),
        ("Hidden Heart of Darkness", 2, 16 + 10 + 2 + 8 + 5 + 4, 70),
        ("Alien Brood Encounters", 1, 8 + 13 + 0 + 8 + 1, 42),
        ("The Demon Bear Saga", 2, 15 + 10 + 2 + 8 + 5, 70),
        ("The Contest of Champions", 2, 16 + 10 + 2 + 11 + 5, 84 - 11),
        ("Sneak Attack the Heroes' Homes", 4, 24 + 20 + 8 + 6 + 5, 70 - 12),
        ("Star-Lord's Awesome Mix Tape", 1, 8 + 4 + 1 + 7 + 1, 98),
        ("Star-Lord's Awesome Mix Tape", 4, 24 + 20 + 8 + 7 + 5, 98),
        ("Marvel Zombies", 2, 16 + 10 + 5 + 4 + 5 + 8, 70),
        ("Breach the Nexus of All Realities", 2, 24 + 10 + 2 + 6 + 5, 70),
        ("Siphon Energy from the Quantum Realm", 2, 16 + 10 + 2 + 9 + 5 + 1, 70),
        ("Go After Heroes' Loved Ones", 5, 32 + 20 + 12 + 11 + 5, 98 - 7),
    ],
)
def test_decks_worked_out_from_the_cards(scheme, players, villain_deck, hero_deck):
    held = checklist(drawn(players=players, scheme=scheme, mastermind="Magneto"))
    assert (held.villain_deck, held.hero_deck) == (villain_deck, hero_deck)


def test_masterminds_change_the_set_up_too():
    plain = {"scheme": "Weave a Web of Lies"}
    assert len(drawn(players=1, mastermind="Ego", epic=True, **plain).villain_groups) == 3
    assert drawn(players=1, mastermind="Ultron Infinity", **plain).henchmen == ("Ultron Sentries",)
    assert "Killmonger, Spec Ops" in drawn(mastermind="Killmonger, The Betrayer", **plain).heroes
    assert len(drawn(mastermind="Alchemax Executives", **plain).heroes) == 6
    assert drawn(mastermind="Sinister Six 2099", **plain).tactics == 6
    assert counts(drawn(players=1, mastermind="Annihilus", henchmen=["Cops"], **plain), "Villain Deck")["Cops"] == 6
    assert drawn(mastermind="Lilith", scheme="Ritual Sacrifice to Summon Chthon").twists == 1


def test_a_scheme_comes_before_always_leads(new):
    game = new(boxes=["Villains"], mastermind="Odin", scheme="Mass Produce War Machine Armor")
    assert game.view.setup.henchmen == ("S.H.I.E.L.D. Assault Squad",)
    assert game.said("leaves no place for the group that Odin Always Leads")


@pytest.mark.parametrize(
    ("wishes", "words"),
    [
        ({"players": 1, "scheme": "The Traitor"}, "needs at least 2 players"),
        ({"boxes": [CORE, "X-Men"], "scheme": "Dark Phoenix Saga, The"}, "1 more Hero with “Jean Grey” in the name"),
        ({"boxes": ["Villains", "Guardians of the Galaxy"], "scheme": "The Kree-Skrull War"}, "Skrulls, which your"),
        ({"scheme": "Fall of the Hulks", "heroes": ["Hulk", "She-Hulk", "Hulkling"]}, "exactly 2 Heroes with “Hulk”"),
        (
            {"scheme": "Avengers vs. X-Men", "heroes": ["Storm", "Thor", "Blade"], "mastermind": "Loki"},
            "3 Heroes of one team and 3 Heroes",
        ),
        ({"scheme": "Organized Crime Wave", "henchmen": ["Phalanx"]}, "needs Maggia Goons, and the Henchmen picked"),
        (
            {"scheme": "Go After Heroes' Loved Ones", "heroes": ["Nova", "Nova (Into the Cosmos)"]},
            "one Hero called Nova",
        ),
        ({"scheme": "Hidden Heart of Darkness", "mastermind": "Hydra High Council"}, "has only Tactics"),
        ({"scheme": "Hail Hydra", "mastermind": "Loki", "extras": ["Storm"]}, "a use for Storm as an extra"),
        ({"boxes": ["Fantastic Four"]}, "needs 1 Henchman Group, and your boxes hold 0"),
        ({"boxes": ["Promo Cards"]}, "Your boxes hold no Mastermind"),
        ({"boxes": ["Dark Cty"]}, "Did you mean Dark City"),
    ],
)
def test_an_impossible_wish_says_why(wishes, words):
    with pytest.raises(Refusal, match=words):
        drawn(**wishes)


def test_a_featured_box_gives_both_leaders_and_half_of_the_heroes():
    for seed in range(40):
        setup = drawn(seed, seed % 5 + 1, feature=MESSIAH)
        assert cards.mastermind(setup.mastermind).box == MESSIAH and cards.scheme(setup.scheme).side == "veiled"
        assert 2 * sum(MESSIAH in legality.printed("heroes")[name]["boxes"] for name in setup.heroes) >= len(
            setup.heroes
        )
        assert any(MESSIAH in legality.printed("villain_groups")[name]["boxes"] for name in setup.villain_groups)


def test_cards_that_share_a_name_stay_apart():
    assert drawn(boxes=["Villains", DARK_CITY], heroes=["wolverine"]).heroes[0] == "Wolverine (Dark City)"
    both = drawn(boxes=[CORE, DARK_CITY], heroes=["Wolverine", "Wolverine (Dark City)"], scheme="Save Humanity")
    assert [step.box for step in checklist(both).steps if step.text.startswith("Wolverine")] == [CORE, DARK_CITY]
    assert cards.mastermind("Thanos", NEWEST).attack == 24
    assert drawn(boxes=[CORE, "Marvel Studios' The Infinity Saga"], mastermind="Thanos").mastermind.endswith("Saga)")
    for shelf, part in ((cards.heroes, "heroes"), (cards.masterminds, "mastermind"), (cards.schemes, "scheme")):
        assert sorted(shelf(NEWEST)) == sorted(legality.printed(part))
    assert not set(cards.villains(NEWEST)) & set(cards.masterminds(NEWEST))
    assert len(set(cards.villains(NEWEST))) == len(cards.villains(NEWEST))


def test_a_reprint_is_found_in_the_box_that_is_owned():
    setup = drawn(boxes=[PHASE_1], mastermind="Loki", scheme="Invade Asgard")
    assert "Enemies of Asgard (Phase 1)" in setup.villain_groups
    assert [each.box for each in checklist(setup).sort_back] == [PHASE_1]


def test_the_checklist_counts_the_stacks_of_every_box_and_says_what_goes_back():
    boxes = [CORE, DARK_CITY, "Civil War", "S.H.I.E.L.D."]
    setup = drawn(boxes=boxes, mastermind="Apocalypse", scheme="X-Cutioner's Song", extras=["Storm"])
    table, back = counts(setup, "Table"), {each.box: each.names for each in checklist(setup).sort_back}
    assert [table[each] for each in ("Bystanders", "Sidekicks", "S.H.I.E.L.D. Officers", "Wounds")] == [48, 15, 46, 45]
    assert {"Apocalypse", "Four Horsemen", "11 Special Bystanders"} <= set(back[DARK_CITY])
    assert "Storm" in back[CORE] and "15 Sidekicks" in back["Civil War"]


def test_villains_has_its_own_words_and_stacks():
    setup = drawn(boxes=["Villains"], mastermind="Odin", scheme="Build an Underground MegaVault Prison")
    assert counts(setup, "Table").items() >= {"Bindings": 10, "Madame HYDRA": 15, "Bystanders": 42}.items()
    assert {"Plot Twists", "Command Strikes"} <= counts(setup, "Villain Deck").keys()
    assert "Wounds" not in counts(setup, "Table") and "Allies into the Lair" in counts(setup, "Last")


def test_other_boxes_are_unknown_until_a_script_names_one(new):
    with pytest.raises(Refusal, match="give its Attack"):
        new(mastermind="Apocalypse")
    assert new(mastermind="Apocalypse", mastermind_attack=3, boxes=[CORE]).view.mastermind.attack == 3
    assert new(mastermind="Apocalypse", boxes=[CORE, DARK_CITY]).view.mastermind.attack == 12


def test_typed_cards_are_drawn_later_until_the_players_say_no(new):
    own = {"boxes": ["Fantastic Four"], "mastermind": None, "scheme": None}
    game = new(**own | {"scheme": "Our plot"}, scheme_twists=6, scheme_limit=4, henchmen=["Our goons"])
    assert game.view.setup.limit == 4
    game = new(**own | {"scheme": "our plot"})
    assert (game.view.setup.scheme, game.view.setup.limit, game.view.setup.henchmen) == ("Our plot", 4, ("Our goons",))
    assert all("Our goons" not in new(seed=seed).view.setup.henchmen for seed in range(12))
    new(**own)("fact", key="typed:henchmen:Our goons", value="no")
    with pytest.raises(Refusal, match="your boxes hold 0"):
        new(**own)


@pytest.mark.parametrize("scheme", ["House of M", "Avengers vs. X-Men", "Symbiotic Absorption", "The Time Heist", None])
def test_a_draft_stays_as_it_is_and_sets_up_as_shown(scheme):
    move = request(3, scheme=scheme, feature=DARK_CITY)
    for _ in range(5):
        picks = drafting.drawn(move, {})
        assert drafting.settled(move, picks) == picks
        assert drafting.picks_of(draw(drafting.with_picks(move, picks), Play(Dice(0))), picks) == picks


def test_the_facts_are_whole():
    titles = {each.title for each in articles("legendary").values()}
    for hero in cards.heroes(NEWEST).values():
        assert sum(card.copies for card in hero.cards if not card.transformed) == 14
        assert titles >= {keyword for card in hero.cards for keyword in card.keywords}
    for group in cards.groups(NEWEST).values():
        assert sum(card.copies for card in group.cards) == (10 if group.henchmen else 8)
        assert titles >= {keyword for card in group.cards for keyword in card.keywords}
    for leader in cards.masterminds(NEWEST).values():
        assert len(leader.tactics) in (4, 6) and leader.strike != cards.Mastermind("").strike
        assert titles >= set(leader.keywords)
    for scheme in cards.schemes(NEWEST).values():
        assert scheme.limit_for(1) or scheme.decks or scheme.evil or scheme.side == "veiled", scheme.name
        last = scheme.limit - 1 if scheme.counts == "twists" else max([scheme.twists, *scheme.twists_by_players, 1])
        assert all(scheme.line(number) != cards.Scheme("").twist for number in range(1, last + 1)), scheme.name
        assert not scheme.turned or scheme.turned in cards.villains(NEWEST)
        assert titles >= set(scheme.keywords)


@pytest.mark.parametrize("boxes", [[], [CORE, DARK_CITY]])
def test_a_table_reads_only_the_boxes_that_it_needs(boxes):
    new = {"do": "new", "game": "legendary", "players": ["Ana", "Bo"], "boxes": boxes, "mastermind": "Loki", "seed": 2}
    program = f"""
import sys
from pathlib import Path
from assistant.core.library import Library
from assistant.games import GAMES
from assistant.store.store import Store
read = set()
sys.addaudithook(lambda event, given: event == "open" and str(given[0]).endswith(".json") and read.add(Path(given[0])))
Library(Store(None), GAMES).create_from({new!r}).view
print(*sorted({{file.parent.name for file in read}}))
"""
    read = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert set(read) - {"legendary", "messiah-complex", "core-set"} == ({"dark-city"} if boxes else set())
