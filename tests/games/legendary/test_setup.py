from collections import Counter

import pytest

from assistant.core.dice import Dice
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import cards, drafting
from assistant.games.legendary.rules.checklist import checklist
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.setup import choices, draw
from tests.games.legendary.playing import RIFTS

# Villain Groups, Henchman Groups, Bystanders and Heroes, for one to five players.
TABLES = {
    "first": [(1, 1, 1, 3), (2, 1, 2, 5), (3, 1, 8, 5), (3, 2, 8, 5), (4, 2, 12, 6)],
    "second": [(1, 1, 1, 3), (2, 1, 2, 5), (3, 1, 8, 5), (4, 2, 8, 5), (5, 2, 16, 6)],
}
TWISTS = {"Hack": 10, "Drain": 11, "Hire": 9, "Portals": 7, "Replace": 5}
LEADS = {
    "Lady Deathstrike": "Reavers", "Bastion, Fused Sentinel": "Purifiers", "Exodus": "Acolytes",
    "Dr. Doom": "Doombot Legion", "Loki": "Enemies of Asgard", "Magneto": "Brotherhood", "Red Skull": "HYDRA",
}  # fmt: skip


def test_a_thousand_set_ups_are_legal_with_exact_deck_sizes():
    seen = set()
    for seed in range(1000):
        players, edition = seed % 5 + 1, ("first", "second")[seed // 5 % 2]
        mode = ("original", "advanced", "what-if")[seed // 10 % 3] if players == 1 else None
        setup = draw(NewGame(players=tuple("ABCDE"[:players]), edition=edition, solo_mode=mode), Play(Dice(seed)))
        groups, henchmen, bystanders, heroes = TABLES[edition][players - 1]
        scheme = setup.scheme.split()[0]
        twists = 5 if scheme == "Super" and players > 3 else TWISTS.get(scheme, 8)
        bystanders = {"Midtown": 12, "Replace": 18}.get(scheme, bystanders)
        heroes = 6 if scheme == "Secret" else 4 if (scheme, players) == ("Super", 2) else heroes
        henchmen += scheme == "Negative"
        moved = 12 * (scheme == "Secret")
        used = setup.villain_groups + setup.henchmen
        assert (len(setup.villain_groups), len(setup.henchmen), len(set(setup.heroes))) == (groups, henchmen, heroes)
        assert len(set(used)) == len(used)
        assert not setup.scheme.startswith("...")
        assert mode or LEADS[setup.mastermind] in used
        assert mode or not setup.mastermind.startswith("Bastion") or any("Sentinel" in name for name in setup.henchmen)
        assert scheme != "Secret" or "Skrulls" in used
        assert mode != "original" or scheme not in ("Super", "Negative")
        henchman_cards = 10 * henchmen - {None: 0, "what-if": 8}.get(mode, 7)
        strikes = 1 if mode == "original" else 5
        assert checklist(setup).villain_deck == 8 * groups + henchman_cards + bystanders + twists + strikes + moved
        assert checklist(setup).hero_deck == 14 * heroes - moved
        seen |= {setup.mastermind, setup.scheme, *used, *setup.heroes}
    assert seen == {name for part in drafting.PARTS for name in choices(part)}


def test_the_box_holds_two_hundred_cards():
    def ours(found):
        return [each for each in found.values() if each.box == "Messiah Complex"]

    copies = sum(card.copies for owner in ours(cards.heroes()) + ours(cards.groups()) for card in owner.cards)
    copies += sum(1 + len(each.tactics) for each in ours(cards.masterminds())) + len(ours(cards.schemes())) // 2
    assert copies + sum(card.copies for card in cards.sidekicks().values()) + len(cards.special_bystanders()) == 200


@pytest.mark.parametrize(
    ("changes", "words", "forcible"),
    [
        ({"scheme": RIFTS}, "is an Unveiled Scheme", False),
        ({"villain_groups": ["HYDRA", "Skrulls"]}, "Always Leads Reavers", True),
        ({"mastermind": "Bastion", "henchmen": ["Hand Ninjas"]}, "Always Leads Sentinel or", True),
        ({"villain_groups": ["HYDRA", "hydra"]}, "picked twice", False),
        ({"villain_groups": ["Sentinel"]}, "is a Henchman Group", False),
        ({"heroes": list("ABCDEF")}, "takes 5 Heroes, not 6", True),
        ({"players": ["Ana", "ana"]}, "Two players", False),
        ({"players": ["Ana"], "scheme": "Super Hero Civil War"}, "original solo", True),
        ({"solo_mode": "advanced"}, "one player", False),
        ({"mastermind": "Loki", "epic": True}, "no Epic side", False),
        ({"mastermind": "Lady Deathstrik"}, "Did you mean Lady Deathstrike?", False),
        ({"players": list("ABCDE"), "edition": "second", "boxes": ["Messiah Complex"]}, "your boxes hold 4", False),
    ],
)
def test_an_impossible_set_up_is_refused(new, changes, words, forcible):
    with pytest.raises(Refusal, match=words) as refusal:
        new(**changes)
    assert refusal.value.forcible == forcible
    if forcible:
        assert new(**changes, force=True).said("Done anyway")


def test_the_draw_suits_what_is_picked_and_owned(new):
    for seed in range(8):
        setup = new(
            seed=seed,
            mastermind=None,
            scheme=None,
            villain_groups=["Acolytes", "Clan Yashida"],
            boxes=["Messiah Complex"],
        ).view.setup
        assert setup.mastermind == "Exodus"
        assert {cards.heroes()[name].box for name in setup.heroes} == {"Messiah Complex"}


def test_solo_ignores_always_leads(new):
    assert new(players=["Ana"], villain_groups=["HYDRA"]).view.setup.villain_groups == ("HYDRA",)


def test_what_if_solo_starts_with_two_henchmen_in_the_city(new):
    assert new(players=["Ana"], edition="second", henchmen=["Sentinel"]).city == ["Sentinel"] * 2 + [None] * 3


def test_the_checklist_counts_the_stacks(new):
    steps = new(other_sidekicks=15, scheme="The Legacy Virus").view.checklist.steps
    table = {step.text: step.cards for step in steps if step.section == "Table"}
    assert (table["Sidekicks"], table["Bystanders"], table["Wounds"]) == (29, 33, 12)


def test_cards_of_other_sets_are_asked_once(new):
    new(mastermind="Apocalypse", mastermind_attack=12, scheme="Our plot", scheme_twists=6)(
        "enter", villain="War", attack=7, vp=5
    )
    game = new(mastermind="Apocalypse", scheme="Our plot")
    assert (game.view.mastermind.attack, game.view.scheme.twists_in_deck) == (12, 6)
    assert game("enter", villain="war").city[0].attack == 7
    assert game("fight", enemy="War").scores["Ana"].vp == 5
    assert "give its Attack" in game.refused("enter", villain="Famine").message


@pytest.mark.parametrize("mastermind", ["Bastion, Fused Sentinel", "Loki"])
def test_a_draft_changes_only_where_it_is_asked_to(mastermind):
    request = NewGame(players=("Ana", "Bo", "Cy"), mastermind=mastermind)
    picks = drafting.drawn(request, {})
    assert all(drafting.settled(request, picks) == picks for _ in range(20))
    after = drafting.settled(request, picks, picks["heroes"][1])
    changed = Counter(
        (part, place) for part in picks for place, name in enumerate(picks[part]) if after[part][place] != name
    )
    assert list(changed) == [("heroes", 1)]
