"""Judges a set-up from the printed facts alone. It reads the files itself, and shares no code with the draw."""

import json
from collections import Counter
from functools import cache

from assistant.core.resources import resource
from assistant.games.legendary.packs import BOXES

# Villain Groups, Henchman Groups, Bystanders and Heroes, for one to five players.
TABLES = {
    "first": [(1, 1, 1, 3), (2, 1, 2, 5), (3, 1, 8, 5), (3, 2, 8, 5), (4, 2, 12, 6)],
    "second": [(1, 1, 1, 3), (2, 1, 2, 5), (3, 1, 8, 5), (4, 2, 8, 5), (5, 2, 16, 6)],
}
SOLO = {"original": (3, 1), "advanced": (3, 5), "what-if": (2, 5)}  # Henchmen and Strikes.


@cache
def printed(part):
    file = {"mastermind": "masterminds", "scheme": "schemes", "heroes": "heroes"}.get(part, "villains")
    found = {}
    for box in BOXES:
        path = resource("legendary", box.id, f"{file}.json")
        rows = json.loads(path.read_bytes()) if path.exists() else []
        if file == "villains" and rows:
            rows = [row for row in rows["groups"] if row.get("henchmen", False) == (part == "henchmen")]
        found |= {row["name"]: row | {"boxes": {box.name, row.get("also_in")}} for row in rows}
    return found


def title(part, name):
    return printed(part)[name].get("printed", name)


def answers(name, need):
    card, its = printed(need["part"])[name], title(need["part"], name)
    return (
        its in need.get("names", [its])
        and any(word in its for word in need.get("named", [""]))
        and card.get("team") == need.get("team", card.get("team"))
        and need.get("keyword", "") in json.dumps([each.get("keywords") for each in card.get("cards", [])])
    )


def check(setup, checklist):
    """Fails unless the set-up is legal, comes from its boxes, and has decks of the right size."""
    scheme, leader = printed("scheme")[setup.scheme], printed("mastermind")[setup.mastermind]
    plot = scheme.get("changes", {})
    boss = (setup.epic and leader.get("epic_changes")) or leader.get("changes", {})
    players, seat = len(setup.players), len(setup.players) - 1

    def more(key):
        return sum(each.get(key, [0] * 5)[seat] for each in (plot, boss))

    groups, henchmen, bystanders, heroes = TABLES[setup.edition][seat]
    if plot.get("halves"):
        groups, henchmen = 2 * groups, 2 * henchmen
    groups = max(groups, plot.get("least_groups", 0)) + more("extra_groups")
    henchmen += scheme.get("extra_henchmen", 0)
    heroes = (scheme.get("heroes", [0] * 5)[seat] or heroes) + more("extra_heroes")
    assert (len(setup.villain_groups), len(setup.henchmen), len(setup.heroes)) == (groups, henchmen, heroes)
    assert players >= plot.get("least_players", 1)
    assert scheme.get("side") != "unveiled"
    assert not (scheme.get("not_original_solo") and setup.solo_mode == "original")

    used = [("mastermind", setup.mastermind), ("scheme", setup.scheme), *((e.part, e.name) for e in setup.extras)]
    used += [(part, name) for part in ("heroes", "villain_groups", "henchmen") for name in getattr(setup, part)]
    assert len(set(used)) == len(used)
    assert all(printed(part)[name]["boxes"] & set(setup.boxes) for part, name in used)
    _check_leads(setup, leader, plot)
    _check_heroes(setup, plot)
    into = _check_needs(setup, scheme, [*plot.get("needs", []), *boss.get("needs", [])])

    for batch in (*plot.get("batches", []), *boss.get("batches", [])):
        size = batch.get("cards", 0) + batch.get("each", 0) * players + batch.get("per_hero", 0) * heroes
        size += batch.get("by_players", [0] * 5)[seat]
        into[batch["into"]] += size
        into["hero"] -= size if batch.get("off_hero_deck") else 0
        into["villain"] -= size if batch.get("group") in setup.villain_groups else 0
    twists = scheme.get("twists_by_players", [scheme.get("twists")] * 5)[seat] or 2 * groups
    assert setup.twists == plot.get("twists_with", {}).get(setup.mastermind, twists)
    first, strikes = SOLO.get(setup.solo_mode, (10, 5))
    first = (setup.solo_mode and (plot.get("solo_henchmen") or boss.get("solo_henchmen"))) or first
    enemies = 8 * groups + first + 10 * (henchmen - 1)
    if plot.get("halves"):
        enemies = 4 * groups + (2 if setup.solo_mode else 5) * henchmen
    bystanders = 0 if plot.get("no_bystanders") else scheme.get("bystanders", bystanders + more("extra_bystanders"))
    moved = scheme.get("hero_cards", 0)
    tactics = len(leader["tactics"]) if plot.get("tactics_in_deck") else 0
    assert checklist.villain_deck == enemies + bystanders + setup.twists + strikes + moved + tactics + into["villain"]
    assert checklist.hero_deck == 14 * heroes - moved + into["hero"]


def _check_leads(setup, leader, plot):
    if setup.solo_mode and not leader.get("leads_in_solo"):
        return
    groups = [leader["leads"]] if "leads" in leader else leader.get("leads_any")
    for part, names in (("villain_groups", groups), ("henchmen", leader.get("leads_henchmen"))):
        there, needs = getattr(setup, part), [need for need in plot.get("needs", []) if need["part"] == part]
        if names and not any(title(part, name) in names for name in there):
            # Only a Scheme may keep it out: by taking every place, or by setting that very group aside.
            all_taken = all(any(answers(name, need) for need in needs if "role" not in need) for name in there)
            assert all_taken or any(extra.name in names for extra in setup.extras)


def _check_heroes(setup, plot):
    teams = Counter(printed("heroes")[name].get("team") for name in setup.heroes)
    sizes = [count for team, count in teams.items() if team]
    assert Counter(plot.get("teams", [])) <= Counter(sizes)
    if plot.get("distinct_names"):
        assert len({title("heroes", name) for name in setup.heroes}) == len(setup.heroes)


def _check_needs(setup, scheme, needs):
    """Returns the cards that extras add to each deck."""
    assert scheme.get("needs_group", setup.villain_groups[0]) in setup.villain_groups
    into = Counter()
    for need in needs:
        count = need.get("number", 1)
        if "role" in need:
            aside = [extra.name for extra in setup.extras if extra.role == need["role"]]
            assert len(aside) == count and all(answers(name, need) for name in aside)
            into[need.get("into")] += count * need.get("cards", 0)
            if need.get("leads"):
                assert printed("mastermind")[aside[0]]["leads"] in [
                    title("villain_groups", g) for g in setup.villain_groups
                ]
        elif not need.get("optional"):
            found = [name for name in getattr(setup, need["part"]) if answers(name, need)]
            assert len(found) == count if need.get("exactly") else len(found) >= count
            assert not need.get("extra") or found == [setup.henchmen[-1]]
    assert len(setup.extras) == sum(need.get("number", 1) for need in needs if "role" in need)
    return into
