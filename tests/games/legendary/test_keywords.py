import pytest


def played(hero, attack, **more):
    return {"hero": hero, "attack": attack, "played": True, **more}


def test_shatter_repeats_and_never_reaches_zero(new):
    game = new(mastermind="Exodus")
    assert [game("shatter", enemy="Exodus").mastermind.attack for _ in range(6)] == [16, 8, 4, 2, 1, 1]
    assert game("end_turn").mastermind.attack == 32


@pytest.mark.parametrize(
    ("first", "attack", "shown"), [(True, 4, "5 + 2 − 3 shattered"), (False, 5, "5 − 2 shattered + 2")]
)
def test_shatter_keeps_its_order_and_shows_its_sum(game, first, attack, shown):
    game("enter", villain="Pestilence", attack=5)
    for move in ("boost", "shatter") if first else ("shatter", "boost"):
        game(move, enemy="Pestilence", **({"amount": 2} if move == "boost" else {}))
    assert (game.view.city[0].attack, game.view.city[0].sum) == (attack, shown)


def test_shatter_a_villain_cannot_pick_a_mastermind(game):
    assert game.refused("shatter", enemy="Lady Deathstrike", only="villain").rule == "shatter-mastermind"
    game.enter("Gorgon")
    view = game("shatter_all")
    assert (view.mastermind.attack, view.city[0].attack) == (8, 3)
    game("gain_sidekick")
    assert game("play_sidekick", name="Rockslide").question.options == ("Gorgon #1", "None")


def test_shatter_covers_one_mastermind_only(new):
    game = new(mastermind="Bastion")
    game("strike")
    game("shatter", enemy="Bastion, Fused Sentinel")
    assert [each.attack for each in game.view.masterminds] == [3, 4]
    assert game("fight", enemy="Prime Sentinel").mastermind.attack == 3


def test_an_hq_heros_cost_is_shattered_until_the_turn_ends(game):
    game("shatter_card", card="Massive Earthquake", printed=7)
    found = game("shatter_card", card="massive earthquake").tools.sums["Massive Earthquake"]
    assert (found.now, found.sum) == (2, "7 − 3 − 2 shattered")
    assert game("end_turn").tools.sums == {}


def test_a_formation_says_what_it_lacks(new):
    game = new(heroes=["Strong Guy", "Siryn", "Hulk", "Thor", "Storm"])
    view = game("have", cards=[{"cost": 4}, {"cost": 6}, {"cost": 2}])
    assert [(each.digits, each.met, each.lacks) for each in view.tools.formations] == [
        ("246", True, ""),
        ("445", False, "a 4 and a 5"),
    ]
    assert "digits" in game.refused("ask", formation="4x").message


def test_a_played_sidekick_is_gone_but_its_attack_stays(game):
    game("gain_sidekick")
    game("have", cards=[{"hero": "Layla Miller", "cost": 2}, {"cost": 2}])
    assert game.ask(formation="22")
    assert game("play_sidekick", name="Layla Miller").sidekicks == 14
    assert not game.ask(formation="22")
    assert game.ask(duel=1) == ["Layla Miller"]


@pytest.mark.parametrize(
    ("cards", "payers"),
    [
        ([played("Shatterstar", 2), played("shatterstar", 1)], ["Shatterstar"]),
        ([played("Shatterstar", 2), played("Siryn", 1)], []),
        ([played("S.H.I.E.L.D. Trooper", 1)] * 3, ["S.H.I.E.L.D. Trooper"]),
        ([played("Shatterstar", 2), played("S.H.I.E.L.D. Trooper", 1)], []),
        ([played("Shards", 3, kind="other")], []),
        ([played("Thor", 2), played("Thor", 1, kind="artifact")], ["Thor"]),
    ],
)
def test_the_rulebooks_duels(game, cards, payers):
    game("have", cards=cards)
    assert game.ask(duel=3) == payers


def test_a_duel_is_paid_from_one_name_and_leaves_the_rest(game):
    game.enter("Silver Samurai")
    game("have", cards=[played("Shatterstar", 4), played("Siryn", 2)])
    assert game.refused("fight", enemy="Silver Samurai", paid_by=["Shatterstar", "Siryn"]).rule == "chivalrous-duel"
    assert "there is 2" in game.refused("fight", enemy="Silver Samurai", paid_by=["Siryn"]).message
    assert game("fight", enemy="Silver Samurai", paid_by=["Shatterstar"]).tools.attack == {"Shatterstar": 1, "Siryn": 2}


@pytest.mark.parametrize(
    ("card", "how", "after", "clones"),
    [
        ("Mind Wipe", "recruited", [], True),
        ("Mind Wipe", "gained", [], False),
        ("Mind Wipe", "played", [], False),
        ("Penance Form", "recruited", ["Covert"], False),
        ("Penance Form", "recruited", ["strength"], True),
        ("Finding Myself", "played", ["Tech"], True),
        ("Finding Myself", "recruited", ["Tech"], False),
    ],
)
def test_when_a_hero_clones(game, card, how, after, clones):
    advice = game.ask(clone=card, how=how, after=after)
    assert advice["clones"] == clones
    assert ("refill its HQ space first" in "".join(advice["steps"])) == (clones and how == "recruited")


def test_gaining_and_cloning_leave_the_sidekick_recruit(game):
    game("gain_sidekick")
    game("clone_sidekick", name="Darwin")
    assert game("recruit_sidekick").sidekicks == 11
    assert game.refused("recruit_sidekick").rule == "sidekicks"
    assert game("recruit_sidekick", force=True).sidekicks == 10


def test_the_app_deals_every_sidekick_once_and_a_played_one_last(new):
    game = new(deal_sidekicks=True)
    stack = game.script.table.state.sidekicks
    assert all(stack.count(name) == 2 for name in stack) and len(stack) == 14
    game("gain_sidekick")
    assert game.said(stack[0])
    assert game.refused("play_sidekick", name=next(name for name in stack if name != stack[0])).forcible
    game("play_sidekick", name=stack[0])
    assert game.script.table.state.sidekicks == (*stack[1:], stack[0])


def test_an_empty_stack_gives_nothing(game):
    game("correct", key="sidekicks", to=0)
    assert game("gain_sidekick").sidekicks == 0
    assert "empty" in game.refused("recruit_sidekick").message
