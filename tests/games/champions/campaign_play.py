"""Plausible script moves for any campaign with a logbook, made from what its view declares."""

from tests.games.champions.random_play import board_line

_HEROES = {"Ana": "Groot", "<b>Al & Jo": "Thor", "Cy": "Hulk", "Di": "01001a"}


def new_campaign(rng, game, expert):
    players = [{"name": name, "hero": hero} for name, hero in list(_HEROES.items())[: rng.randint(1, 4)]]
    return {"do": "new", "game": game, "seed": rng.randrange(1000), "players": players, "expert_campaign": expert}


def _some(rng, items):
    return [each for each in items if rng.random() < 0.5]


def answer(rng, question, names):
    options = [each.value for each in question.options] or ["Energy"]
    return {
        "tick": rng.random() < 0.5,
        "number": rng.randint(0, 4),
        "points": rng.randint(0, 4),
        "pick": rng.choice(options),
        "picks": _some(rng, options),
        "player": rng.choice(names),
        "players": _some(rng, names),
        "each": {name: rng.choice(options) for name in _some(rng, names)},
        "owners": {option: rng.choice(names) for option in _some(rng, options)},
        "cards": [{"card": "Energy", "owner": name} for name in _some(rng, names)],
        "hit_points": {name: rng.randint(1, 14) for name in names},
    }[question.kind]


def _win(rng, view):
    names = list(view.heroes)
    answers = {each.key: answer(rng, each, names) for each in view.campaign.questions}
    return {"do": "win", **answers, "eliminated": _some(rng, names[1:])}


def _mission_lines(rng, view, player):
    allies = [each.id for each in view.board.mission_allies]
    return [
        {"do": "mission_ally", "player": player, "card": rng.choice(["Marrow", "X-23", "Blink", "Hawkeye"])},
        {"do": "mission_attempt", "allies": _some(rng, allies), "icons": rng.randint(0, 2)},
        {"do": "mission_response", "amount": rng.randint(0, 2)},
        *({"do": "change_mission_ally", "card": each, "desperate": rng.random() < 0.5} for each in allies[:1]),
    ]


def _own_lines(rng, view):
    names = list(view.heroes)
    player = rng.choice(names)
    places = [(each, None) for each in view.campaign.sections]
    entry, whose = rng.choice(places + [(each, player) for each in view.campaign.players[player].entries])
    offered = (each for shelf in view.shelves for tile in shelf.tiles for each in tile.actions)
    actions = [{**each.move, each.typed: "Uppercut"} if each.typed else each.move for each in offered]
    return [
        {"do": "heal", "player": player},
        {"do": "edit_log", "entry": entry.key, "player": whose, "value": answer(rng, entry, names)},
        *rng.sample(actions, min(len(actions), 3)),
        *(_mission_lines(rng, view, player) if hasattr(view.board, "mission_allies") else ()),
        *(
            {"do": "choose", "key": each.key, "value": rng.sample(each.options, min(each.count, len(each.options)))}
            for each in view.choices[:2]
        ),
        *(
            {"do": "own_draw", "key": each.key, "value": rng.sample(each.options, each.count)}
            for each in (view.setup.draws if view.setup else ())
        ),
    ]


def campaign_line(rng, table):
    view, roll = table.view, rng.random()
    if view.board and view.board.last_draw and roll < 0.7:
        line = {"do": "redraw", "card": rng.choice(view.board.last_draw.options)}
    elif view.board is None and roll < 0.5:
        line = {"do": "begin", "expert_mode": rng.random() < 0.3, "absent": _some(rng, _some(rng, list(view.heroes)))}
    elif view.board and roll < 0.2:
        line = _win(rng, view) if rng.random() < 0.75 else {"do": "lose"}
    elif view.board and view.board.offers and roll < 0.5:
        line = board_line(rng, table)
    else:
        line = rng.choice(_own_lines(rng, view))
    return {**line, "force": True} if rng.random() < 0.1 else line
