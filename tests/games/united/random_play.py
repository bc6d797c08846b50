"""Random United scripts: mostly legal, sometimes not, and able to finish games and campaigns."""

from assistant.games.united.rules import catalogue

FIVE = ["Cyclops", "Emma Frost", "Colossus", "Magik", "Namor"]
VILLAINS = [
    "Skrulls", "Queen Veranke", "Dark Beast", "Dark Beast", "Apocalypse (Age of Apocalypse)", "Nemesis", "Magneto",
    "Magik (Phoenix Five)", "<b>Doom & Co",
]  # fmt: skip
HEROES = ["X-Man", "Morph", "Quake", "Nick Fury, Sr.", "Hope Summers", "Sabretooth & Wildchild", "<b>Al & Jo", "Storm"]
LOCATIONS = ["Camp Hammond", "Avalon", "Queens", "Muir Island (Mutant Research Center)", "Genosha", "<i>Here & there"]
KINDS = ["rescued", "defeated", "cleared"]


def random_layout(rng):
    def column():
        return ["cleared"] if rng.random() < 0.3 else rng.choices(KINDS[:2], k=2)

    return [column() for _ in range(rng.choice([1, 2, 4, 6, 16]))]


def _variants(rng):
    """What only the newest content has. The mode may be replaced by solo."""
    challenges = [
        rng.choice(["Moderate", "Hard", "Heroic"]),
        *rng.sample(["Takeover", "Sentinel II"], rng.randint(0, 2)),
    ]
    solo = {"mode": "solo", "solo_knockouts": rng.randint(0, 2)} if rng.random() < 0.4 else {}
    return {"content": 1, "challenges": challenges, **solo}


def _lineup(rng, most=4, fewest=2):
    heroes = rng.sample(HEROES, rng.randint(fewest, most))
    return {
        "heroes": heroes,
        "players": [rng.choice(["Ana", "Bo", "", "<b>Al & Jo"]) for _ in heroes],
        "locations": LOCATIONS[: rng.choice([0, 1, 6, 6])],
        "draw_rest": True,
        "mirror": rng.random() < 0.5,
        "own_deal": rng.random() < 0.2,
    }


def new_line(rng):
    line = {"do": "new", "seed": rng.randrange(10**6)}
    later = _variants(rng) if rng.random() < 0.5 else {}
    if rng.random() < 0.35:
        mode = rng.choice(["standard", "super-villain"])
        return {**line, "game": "phoenix-five", "mode": mode, "standalone": rng.random() < 0.3, **later}
    villain, mode = rng.choice(VILLAINS), rng.choice(["standard", "super-villain", "team-vs-team"])
    if later and rng.random() < 0.7:
        villain, mode = rng.choice(catalogue.names("villains")), rng.choice(["standard", "team-vs-team"])
    mode = later.get("mode", mode)
    seats = {"team-vs-team": (6, 2), "solo": (3, 3)}.get(mode, (4, 2))
    line |= {"game": "united", "villain": villain, "mode": mode, **_lineup(rng, *seats), **later}
    if mode == "team-vs-team":
        line["teams"] = {"Blue": line["heroes"][::2], "<b>Gold & Co": line["heroes"][1::2]}
    if rng.random() < 0.9:
        line["villain_health"] = rng.randint(1, 6)
    if villain == "Dark Beast" and rng.random() < 0.8:
        line["dna"] = random_layout(rng)
    return line


def _between(rng, view):
    left = [name for name in FIVE if name not in view.defeated] or FIVE
    villain = rng.choice(left if rng.random() < 0.9 else FIVE)
    if rng.random() < 0.2:
        other = {"do": "correct", "key": "action_tokens", "by": 1}
        if not view.standalone and rng.random() < 0.3:
            return {"do": "copy_game", "villain": villain, "result": rng.choice(["won", "won", "lost"])}
        return {"do": "draw_dashboards", "villain": villain} if view.standalone else other
    return {"do": "begin", "villain": villain, **(_lineup(rng, 3, 3) if view.solo else _lineup(rng))}


def _answers(rng, view):
    """Answers to the questions that are open."""
    lines = []
    if view.training.offered:
        lines.append({"do": "keep", "hero": view.training.offered_to, "card": rng.choice(view.training.offered)})
    if view.bam:
        lines += [{"do": "choose_hero", "hero": hero} for hero in view.bam.choose_from] or [{"do": "bam"}]
    if view.dna_track:
        lines += [{"do": "choose_dna", "slot": slot} for slot in view.dna_track.choices]
    if view.villain == "Skrulls" and view.mode == "super-villain" and rng.random() < 0.2:
        blow = {"do": "hit", "amount": 6, "figure": rng.randint(1, 4), "force": True}
        lines.append(blow if view.villain_crisis else {"do": "gain_health", "super_villain_card": True})
    if view.about_to_fall:
        lines.append({"do": "save_skrull", "spend": rng.random() < 0.5})
    if view.plays_at_random:
        lines.append({"do": "random_card", "hand": rng.randint(1, 5)})
    banished = [hero.name for hero in view.seats if hero.banished]
    return lines + [{"do": "replace", "hero": hero, "replacement": rng.choice(HEROES + FIVE)} for hero in banished]


def _fact(rng, view):
    layout = ", ".join("/".join(column) for column in random_layout(rng))
    key, value = rng.choice(
        [
            (f"training/{rng.randint(1, 16)}", "<b>Drill & a very long name for one card"),
            (f"health/{view.villain_id}/{len(view.heroes)}", rng.randint(1, 9)),
            (f"{rng.choice(['bam', 'ko', 'overflow', 'special', 'plot'])}/{view.villain_id}", "<b>Long & wordy " * 9),
            (f"threat/{view.villain_id}/{rng.randint(1, 7)}", "A Threat"),
            (f"threat-health/{view.villain_id}/{rng.randint(1, 7)}", rng.randint(1, 4)),
            (f"counters/{view.villain_id}", [{"name": "<b>Rage & ruin", "limit": rng.randint(0, 6)}]),
            (f"bam-effects/{view.villain_id}", [{"gives": "crisis", "adjacent": "one"}, {"gives": "facedown"}]),
            ("mission/Rescue Civilians", rng.randint(1, 9)),
            ("dna-layout", layout),
            ("dna-pressure", rng.randint(1, 4)),
        ]
    )
    return {"do": "fact", "key": key, "value": value if rng.random() < 0.8 else None}


def _playing(rng, table):
    view = table.view
    if (answers := _answers(rng, view)) and rng.random() < 0.7:
        return rng.choice(answers)
    if (asked := [answer.move for each in table.to_do for answer in each.answers]) and rng.random() < 0.3:
        return dict(rng.choice(asked))
    hero, place, card = rng.choice(view.heroes), rng.choice(view.locations), rng.randint(1, 16)
    team = {"team": rng.choice(view.teams).name} if view.mode == "team-vs-team" and rng.random() < 0.9 else {}
    figure = rng.randint(1, len(view.figures))
    key = rng.choice([*table.game.values(table.state), "nothing"])
    weighted = [
        (12, {"do": "end_turn"}),
        (1, {"do": "end_turn", "next": rng.choice([hero, "villain"])}),
        (30, {"do": "token", "kind": rng.choice(KINDS), **team}),
        (2, {"do": "token", "kind": "cleared", "location": rng.choice([place, "outside"]), **team}),
        (4, {"do": "pair", **team}),
        (2, {"do": "remove_token", "kind": rng.choice([*KINDS, "pair", None]), **team}),
        (6, {"do": "hit", "amount": rng.randint(1, 3), "figure": figure, **team}),
        (2, {"do": "gain_health", "figure": figure, "super_villain_card": rng.random() < 0.7}),
        (4, {"do": "ko", "hero": hero}),
        (1, {"do": "ko", "hero": hero, "replacement": rng.choice(HEROES + FIVE)}),
        (1, {"do": "replace", "hero": hero, "replacement": rng.choice(HEROES)}),
        (2, {"do": "get_up", "hero": hero}),
        (8, {"do": "train", "hero": hero}),
        (2, {"do": "train", "hero": hero, "drawn": rng.sample(range(1, 17), rng.randint(1, 2))}),
        (1, {"do": "keep", "hero": hero, "card": card}),
        (4, {"do": "use_training", "hero": hero, "card": rng.choice(view.training.held[hero] or [card])}),
        (3, {"do": "bam"}),
        (3, {"do": "bam", "whole": True}),
        (1, {"do": "whose_turn", "hero": hero}),
        (2, {"do": "train", "hero": hero, "kept": card}),
        (1, {"do": "choose_hero", "hero": hero}),
        (2, {"do": "overflow", "location": rng.choice([place, None])}),
        (4, {"do": "move", "location": place, **rng.choice([{"hero": hero}, {"figure": figure}])}),
        (1, {"do": "villain_start", "location": place}),
        (1, {"do": "swap_location", "location": place, "new_location": rng.choice(["Camp Hammond", "Hala", place])}),
        (1, {"do": "mirror", "on": rng.random() < 0.5}),
        (1, {"do": "threat", "location": place, "card": rng.randint(1, 7), "cleared": rng.random() < 0.5}),
        (1, {"do": "phoenix_force", "locations": rng.sample(view.locations, len(view.bam_order) - 1)}),
        (
            2,
            {"do": "crisis", "amount": rng.choice([1, 1, -1]), **rng.choice([{"hero": hero}, {"location": place}, {}])},
        ),
        (1, {"do": "action_token", "hero": hero, "kind": rng.choice(["move", "wild"]), "amount": rng.choice([2, -1])}),
        (3, {"do": rng.choice(["delay", "accelerate", "facedown", "initiative", "save_skrull"])}),
        (
            1,
            {
                "do": "switch",
                "what": rng.choice(["under_pressure", "vulnerable"]),
                "on": rng.choice([True, False, None]),
            },
        ),
        (3, {"do": "count", "counter": rng.choice([each.title for each in view.numbers] or ["None"])}),
        (3, {"do": rng.choice(["hit_henchman", "hit_henchman", "heal_henchman"]), "location": place}),
        (1, {"do": "use_location", "take": rng.choice(["rescued", "wild"])}),
        (1, {"do": "enter_facts", "values": {f"plot/{view.villain_id}": rng.choice(["Words", None])}}),
        (1, {"do": "choose_dna", "slot": rng.choice(["top", "own", "none"])}),
        (1, {"do": "random_card", "hand": 3}),
        (2, {"do": "correct", "key": key, "by": rng.choice([-1, 1])}),
        (2, _fact(rng, view)),
        (4 if table.game.id == "phoenix-five" else 0.5, {"do": "win"}),
        (0.4, {"do": "lose", "reason": rng.choice([None, "plot"])}),
    ]
    return rng.choices([line for _, line in weighted], [weight for weight, _ in weighted])[0]


def next_line(rng, table):
    line = _playing(rng, table) if hasattr(table.view, "seats") else _between(rng, table.view)
    return {**line, "force": True} if rng.random() < 0.1 else line
