"""Plausible script moves for any Champions table: mostly legal, sometimes not, sometimes forced."""

from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import artifacts, market
from assistant.games.champions.rules.board.view import offers
from assistant.games.champions.rules.encounter_sets import sets_of_kind

_HEROES = ["Groot", "Rocket Raccoon", "01001a", "Miles Morales", "Hulk", "Thor"]
_TITLES = ["Energy", "Dauntless", "<b>Bug & co", "Brainstorm"]


def new_line(rng):
    names = ["Ana", "<b>Al & Jo", "Cy", "Di"][: rng.randint(1, 4)]
    heroes = rng.sample(_HEROES, len(names))
    players = [{"name": name, "hero": hero} for name, hero in zip(names, heroes, strict=True)]
    if rng.random() < 0.2:
        players[0] |= {"hero": "Howard", "hit_points": 8}
    kind = rng.choice([{}, {"expert_campaign": True}, {"per_player_icons": False}, {"standalone": rng.randint(1, 5)}])
    if (seed := rng.randrange(1000)) % 3 == 0:
        kind = {"game": "champions-scenario", **_sets(rng)}
    return {"do": "new", "game": "champions", "seed": seed, "players": players, **kind}


def _sets(rng):
    return {
        "expert_mode": rng.random() < 0.5,
        "modular_sets": rng.choice([None, None, [], rng.sample(sets_of_kind("modular", "special"), 3)]),
        "standard_set": rng.choice(sets_of_kind("standard")),
        "heroic": rng.choice([0, 0, 1]),
    }


def _single_line(rng, table):
    """A move in a game of any scenario, which is seldom ended: there is no campaign to go on with."""
    board, roll = table.view.board, rng.random()
    if board is None:
        return {"do": "begin", **_sets(rng)}
    if roll < (0.3 if board.outcome else 0.01):
        return {"do": "lose" if rng.random() < 0.9 else "win"}
    own = [
        {"do": "adjust", **_sets(rng)},
        {"do": "correct", "key": rng.choice(list(table.game.values(table.state))), "to": rng.randint(0, 4)},
        *({"do": "act", "action": action} for action in list(board.actions)[:4]),
        *({"do": "count", "counter": each.key, "amount": rng.choice([1, 5, -1, -5])} for each in board.tracked),
    ]
    return rng.choice(own if roll < 0.25 else _board_lines(rng, table))


def _choices(rng):
    modular = rng.choice([None, None, "", "Kree Militants", "Bomb Scare"])
    return {"expert_mode": rng.random() < 0.5, "modular_set": modular, "kree_supremacy": rng.random() < 0.5}


def _win(rng, view):
    names = list(view.heroes)
    out = rng.sample(names, rng.randrange(len(names)))
    answers = {
        "victory": rng.randint(0, 5),
        **{key: rng.random() < 0.5 for key in ("headhunter", "no_minions", "stage_1b", "no_threat")},
        "collection": [{"card": title, "owner": rng.choice([*names, None])} for title in _TITLES[: rng.randint(0, 4)]],
        "artifacts": [card.name for card in rng.sample(artifacts(), rng.randint(0, 4))],
        "evasion": rng.randint(0, 5),
        "power_stone": rng.choice([*names, None]),
        "hit_points": {name: rng.randint(1, 14) for name in names if name not in out},
        "eliminated": out,
    }
    return {"do": "win", **{key: answers[key] for key in view.asks}}


def _campaign_lines(rng, table):
    player, card = rng.choice(list(table.view.heroes)), rng.choice(list(market().values())).name
    keys = list(table.game.values(table.state)) or ["threat"]
    return [
        {"do": "buy", "player": player, "card": rng.choice(table.view.affordable[player] or [card])},
        {"do": "buy", "player": player, "card": card},
        {"do": "assign", "card": card, "player": rng.choice([player, None]), "refund": rng.random() < 0.5},
        {"do": "heal", "player": player},
        {"do": "adjust", **_choices(rng)},
        {"do": "edit_log", "marks": rng.sample([1, 2, 3, 4], rng.randint(0, 4)), "power_stone": player},
        {"do": "edit_log", "collection": [{"card": "Energy", "owner": player}], "artifacts": ["Crystal Ball"]},
        {"do": "identity", "player": player, **rng.choice([{"name": "Ed"}, {"hero": rng.choice(_HEROES)}])},
        {"do": "deck", "player": player, **rng.choice([{"starter": True}, {"text": "2x Energy\nWhat?\nGenius x1"}])},
        {"do": "edit_deck", "player": player, "card": rng.choice(_TITLES), "by": rng.choice([1, -1])},
        {"do": "correct", "key": rng.choice(keys), "to": rng.randint(0, 4)},
    ]


def _board_lines(rng, table):
    board, player = table.view.board, rng.choice(list(table.view.heroes))
    card = rng.choice([each.id for each in board.cards] or ["Furnax"])
    target, amount = rng.choice([{}, {}, {"player": player}, {"card": card}]), rng.choice([1, 1, 2, 5, 30])
    held = rng.choice([{"card": each.card, "owner": each.owner} for each in getattr(board, "collection", ())] or [{}])
    counter = rng.choice(["barrage", "evasion", "acceleration", "growth", "counter"])
    status, kind = (
        rng.choice(["stunned", "confused", "tough", "stalwart"]),
        rng.choice(["minion", "side_scheme", "other"]),
    )
    return [
        {"do": "damage", "amount": amount, "piercing": rng.random() < 0.2, **target},
        {"do": "recover", "amount": amount, **target},
        {"do": "status", "status": status, "on": rng.random() < 0.7, **target},
        {"do": "threat", "amount": rng.choice([amount, -amount]), **target},
        {"do": "incite", "amount": 1},
        {"do": "exhaust"},
        {"do": "form", "player": player, "form": rng.choice(["hero", "hero", "alter_ego"])},
        {"do": "skip_activations"},
        {"do": "take", "amount": 1, "player": player},
        {"do": "add", "card": "Bug", "kind": rng.choice(["ally", "attachment"]), "start": 2, "player": player},
        *[rng.choice([each.move for step in table.to_do for each in step.answers] or [{"do": "activate"}])] * 4,
        {"do": "count", "counter": counter, "amount": rng.choice([amount, -1]), **target},
        {"do": "villain_phase" if board.phase == "players" else "end_round"},
        {
            "do": "give",
            "item": rng.choice(["first_player", "power_stone", "milano"]),
            "player": rng.choice([player, None]),
        },
        {"do": "add", "card": rng.choice([each.name for each in offers(table.state)] or [card]), "player": player},
        {"do": "add", "card": "Sandman", "kind": kind, "start": amount, "victory": 1, "icons": ["amplify"]},
        {"do": "clear", "card": card, "how": rng.choice(["defeated", "discarded", "removed"])},
        {"do": "engage", "card": card, "player": player},
        {"do": "collect", "card": rng.choice(_TITLES), "owner": rng.choice([player, None]), "from_play": True},
        {"do": "release", **held},
        {"do": "name_collected", "card": rng.choice(_TITLES), "owner": player},
    ]


def board_line(rng, table):
    """A move of a game that is played for its instructions: many cards, whole phases, and little that ends it."""
    board, player = table.view.board, rng.choice(list(table.view.heroes))
    answers = [each.move for step in table.to_do for each in step.answers[:2]]
    lines = [
        *[{"do": "add", "card": rng.choice(board.offers).name, "player": player}] * 3,
        {"do": "clear", "card": rng.choice([each.id for each in board.cards] or ["Furnax"])},
        {"do": "form", "player": player, "form": "hero"},
        {"do": "damage", "amount": board.villain.hit_points or 1} if rng.random() < 0.3 else {"do": "damage"},
        {"do": "correct", "key": "threat", "to": 1},
        {"do": "end_round" if board.phase == "villain" else "villain_phase"},
    ]
    return rng.choice(answers if answers and rng.random() < 0.5 else lines)


def next_line(rng, table):
    view, roll = table.view, rng.random()
    if table.game.id == "champions-scenario":
        line = _single_line(rng, table)
    elif view.board is None:
        away = {"absent": list(view.heroes)[:1]} if roll < 0.08 else {}
        line = {"do": "begin", **_choices(rng), **away} if roll < 0.4 else rng.choice(_campaign_lines(rng, table))
    elif roll < 0.1 or (view.board.outcome and roll < 0.5):
        line = _win(rng, view) if rng.random() < 0.8 else {"do": "lose"}
    else:
        line = rng.choice(_campaign_lines(rng, table) if roll < 0.3 else _board_lines(rng, table))
    return {**line, "force": True} if rng.random() < 0.1 else line
