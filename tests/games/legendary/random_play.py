"""Plausible script lines for Legendary: mostly legal, sometimes not, and covering every move."""

from assistant.core.content import NEWEST
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.setup import choices

PLAYERS = ["Ana", "<b>Al & Jo", "Maximiliana Featherstonehaugh", "Bo", "Cy"]
BUSY_TURN = 8
"""A real turn plays one Villain Deck card or a few, so players pass the turn once they have this many instructions."""


def new_line(rng):
    players = PLAYERS[: rng.randint(1, 5)]
    line = {"do": "new", "game": "legendary", "seed": rng.randrange(10**6), "players": players}
    line |= {"edition": rng.choice(["first", "second"]), "deal_sidekicks": rng.random() < 0.5}
    line |= {"final_blow": rng.random() < 0.2, "city": rng.random() < 0.8}
    if len(players) == 1:
        line["solo_mode"] = rng.choice(["original", "advanced", "what-if"])
    if rng.random() < 0.3:
        return line | {"boxes": ["Core Set", *rng.sample(box_names(NEWEST)[2:], 4)], "content": NEWEST}
    if rng.random() < 0.5:
        line["epic"] = rng.random() < 0.4
        line["mastermind"] = rng.choice(choices("mastermind", ["Messiah Complex"]))
    elif rng.random() < 0.15:
        line |= {"mastermind": "Apocalypse", "mastermind_attack": 12}
    if rng.random() < 0.5:
        line["scheme"] = rng.choice(choices("scheme", ["Messiah Complex"]))
    elif rng.random() < 0.15:
        line |= {"scheme": "Our own plot", "scheme_twists": 8}
    return line


def next_line(rng, table, busy=BUSY_TURN):
    view, state = table.view, table.state
    if view.question and rng.random() < 0.7:
        return {"do": "answer", "choice": rng.choice(view.question.options)}
    if len(table.to_do) >= busy and not view.closed:
        return {"do": "end_turn"}
    player = rng.choice(view.setup.players)
    enemy = rng.choice([each.id for each in state.enemies] or ["Nobody"])
    villain = rng.choice([each.name for each in view.villains] if rng.random() < 0.7 else sorted(cards.villains()))
    hero, sidekick = rng.choice(view.heroes), rng.choice(list(cards.sidekicks()))
    city = {"city": rng.random() < 0.9}
    tactic = {"tactic": rng.choice(view.tactics)} if view.tactics else {}
    card = {"hero": rng.choice([hero, sidekick, None]), "cost": rng.randint(0, 8), "attack": rng.randint(0, 4)}
    won = [each.name for each in view.scores[player].cards]
    weighted = [
        (14, "enter", {"villain": villain, **city}),
        (2, "enter", {"villain": villain, "prey_on": player, **city}),
        (1, "enter", {"villain": "Pestilence", "attack": 5}),
        (10, "end_turn", city),
        (6, "fight", {"enemy": enemy, **city}),
        (3, "fight", {"enemy": view.mastermind.id, **tactic}),
        (1, "fight", {"enemy": enemy, "paid_by": [hero], "bodyguard": rng.random() < 0.5}),
        (7, "twist", city),
        (1, "twist", {"unveiled": rng.choice(cards.unveiled_schemes())}),
        (3, "strike", {}),
        (3, "bystander", {}),
        (3, "shatter", {"enemy": enemy, "only": rng.choice([None, "villain", "mastermind"])}),
        (1, "shatter_all", {}),
        (2, "boost", {"enemy": enemy, "amount": rng.randint(-4, 4), "this_turn": rng.random() < 0.5}),
        (1, "prey", {"enemy": enemy, "player": rng.choice([player, None])}),
        (2, "prey", {"enemy": enemy, "counts": {name: rng.randint(0, 2) for name in view.setup.players}}),
        (1, "move", {"enemy": enemy, "to": rng.choice(view.spaces)}),
        (1, "escape", {"enemy": enemy}),
        (1, "remove", {"enemy": enemy}),
        (1, "capture", {"enemy": enemy, "count": rng.randint(-1, 2)}),
        (1, "rescue", {"count": rng.randint(1, 2), "special": rng.choice([None, *cards.special_bystanders()])}),
        (10 if view.scheme.claim else 0.3, "claim", {}),
        (10 if view.scheme.adds else 0.3, "extra", {"name": rng.choice([hero, "Storm", "HYDRA"])}),
        (2, "recruit_sidekick", {}),
        (1, "gain_sidekick", {}),
        (1, "clone_sidekick", {"name": sidekick}),
        (2, "play_sidekick", {"name": rng.choice([sidekick, None])}),
        (3, "have", {"cards": [card | {"played": rng.random() < 0.7}]}),
        (1, "drop", {"cost": rng.choice([None, 4])}),
        (6 if view.tools.attack else 0.5, "duel", {"attack": 1, "paid_by": [rng.choice([hero, *view.tools.attack])]}),
        (1, "shatter_card", {"card": "HQ Hero 1", "printed": 7}),
        (1, "boost_card", {"card": "HQ Hero 1", "printed": 7, "amount": -1}),
        (1, "clear_card", {"card": "HQ Hero 1"}),
        (1, "ask", rng.choice([{"formation": "445"}, {"duel": 3}, {"clone": "Mind Wipe"}])),
        (1, "answer", {"choice": "Yes"}),
        (1, "set_turn", {"player": player}),
        (1, "add_card", {"player": player, "card": rng.choice(list(view.scoring_cards))}),
        (0.5, "ascend", {"card": villain, "attack": 7}),
        (10 if view.transforms else 0.3, "transform", {}),
        (0.3, "twist_returns", {}),
        (0.5, "mirror", city),
        (1, "lose_card", {"player": player, "card": rng.choice([villain, *won])}),
        (2, "correct", {"key": rng.choice(list(table.game.values(state))), "by": rng.choice([-1, 1])}),
        (0.3, "fact", {"key": "attack:Pestilence", "value": rng.choice([6, None])}),
        (0.3, "deck_out", {"deck": rng.choice(["villain", "hero", "wound"])}),
        (0.2, "end_game", {"result": rng.choice(["won", "lost", "draw"])}),
        (30 if view.closed else 0.2, "resume", {}),
    ]
    ((_, do, arguments),) = rng.choices(weighted, [weight for weight, _, _ in weighted])
    return {"do": do, **arguments, **({"force": True} if rng.random() < 0.08 else {})}
