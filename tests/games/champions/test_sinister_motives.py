"""Sinister Motives, with values worked out from its book."""

import pytest

PLAYERS = [{"name": "Ana", "hero": "Thor"}, {"name": "Bo", "hero": "Hulk"}]
ALL = ["side_schemes", "acceleration", "minions", "threat", "identities"]


def start(group, at=1, reputation=0, **arguments):
    group("new", game="sinister-motives", players=PLAYERS, seed=1, start_at=at, **arguments)
    return group("edit_log", entry="reputation", value=reputation)


def steps(group):
    return {step["id"]: f"{step['text']} {step['detail']}" for step in group.setup["steps"]}


def dealt(group, name):
    return {tile["title"] for shelf in group.view["shelves"] for tile in shelf["tiles"] if tile["tag"] == f"For {name}"}


def test_a_worked_expert_campaign(group):
    start(group, expert_campaign=True)("begin", choices={"service": "Cat in a Tree"})
    assert group.left("Public Outcry") == 4
    assert "discard 7" in steps(group)["expert"]  # 4 sand counters, 2 more, and 1 for the surge.
    group("win", display=["Public Outcry", "Cat in a Tree"], conditions=ALL, hit_points={"Ana": 5, "Bo": 9})
    log = group.view["log"]
    assert (log["reputation"], log["service"], len(log["osborn"])) == (7, ["Cat in a Tree"], 1)
    assert len(dealt(group, "Ana")) == 3
    group("keep", player="Ana", entry="tech", card="Laser Goggles")
    assert len(dealt(group, "Bo") - {"Laser Goggles"}) == 3
    group("keep", player="Bo", entry="tech", card="Wave Bracers")

    assert "Cat in a Tree" in group.refused("begin", choices={"service": "Cat in a Tree"}).message
    group("begin")("heal", player="Ana")
    assert (group.hit_points, group.board["scheme"]["threat"]) == (
        [14, 9],
        group.script.table.state.scenario.schemes[0].starts_with(2) + 2,
    )
    assert "1 facedown encounter card to Ana" in steps(group)["heal"]
    assert {"mulligan", "osborn", "tech", "expert"} <= set(steps(group))
    assert "minions" not in steps(group)
    group("win", display=["Public Outcry"], conditions=ALL, hit_points={"Ana": 5, "Bo": 9})
    assert (group.view["log"]["reputation"], len(group.view["log"]["osborn"])) == (13, 2)
    group("keep", player="Ana", entry="aspect", card="Uppercut")("keep", player="Bo", entry="aspect")

    group("begin")
    assert group.left("Venom") == 6
    assert "Enhanced" in steps(group)["tech"]
    assert "Uppercut" in steps(group)["aspect"]
    group(
        "win", display=["Snitches Get Stitches"], conditions=ALL, illusions=3, eliminated=["Bo"], hit_points={"Ana": 2}
    )
    assert group.view["log"]["reputation"] == 16  # Four conditions, since Bo fell, and Victory -1.

    group("begin")
    assert group.left("Light at the End") == 33  # 10, Hinder 10 for each of two, and 3 Illusions.
    assert "2 facedown encounter cards to Bo" in steps(group)["heal"]
    group("win", conditions=ALL, standing=["Electro", "Vulture"], hit_points={"Ana": 2, "Bo": 18})
    assert (group.view["log"]["reputation"], len(set(group.view["log"]["osborn"]))) == (21, 3)

    group("begin")("heal", player="Ana")
    assert "Electro and Vulture" in steps(group)["standing"]
    assert "3 facedown" in steps(group)["heal"]
    assert {"helicarrier", "side-scheme"} <= set(steps(group))
    assert not {"service", "venom", "symbiote", "facedown"} & set(steps(group))
    group("win", conditions=ALL)
    assert (group.view["status"], group.view["log"]["reputation"]) == ("won", 26)


@pytest.mark.parametrize(
    ("node", "step"),
    [
        (1, "osborn"),
        (5, "threat"),
        (5, "mulligan"),
        (9, "minions"),
        (17, "side-scheme"),
        (21, "helicarrier"),
        (25, "facedown"),
    ],
)
def test_each_box_starts_at_its_node(group, node, step):
    assert step not in steps(start(group, 2, node - 1)("begin"))
    assert step in steps(start(group, 2, node)("begin"))


def test_the_suits_add_hit_points(group):
    start(group, 5, 25)("keep", player="Ana", entry="tech", card="Impact-Dampening Suit")
    assert group("begin", choices={"symbiote": ["Bo"]}).hit_points == [17, 28]
    assert group("identity", player="Bo", name="Cy").hit_points == [17, 28]


def test_an_eliminated_expert_misses_that_wins_rewards(group):
    start(group, expert_campaign=True)("begin")("win", conditions=ALL, eliminated=["Ana"], hit_points={"Bo": 3})
    assert group.view["to_settle"] == "Bo: choose S.H.I.E.L.D. Tech"


def test_the_board_fills_in_the_victory_form(group):
    start(group)("begin", choices={"service": "Off the Rails"})("add", card="Off the Rails")
    group("threat", amount=-6, card="Off the Rails")("count", card="Public Outcry", amount=-4)
    known = group.board["answers"]
    assert known["display"] == ["Public Outcry", "Off the Rails"]
    assert known["conditions"] == ["side_schemes", "acceleration", "minions", "identities"]


@pytest.mark.parametrize(("expert", "status"), [(False, "between"), (True, "lost")])
def test_losing_to_venom_goblin(group, expert, status):
    assert start(group, 5, expert_campaign=expert)("begin")("lose").view["status"] == status


def test_the_tracks_choices_are_made_by_clicks(app):
    app.load(
        {"do": "new", "game": "sinister-motives", "players": PLAYERS, "start_at": 3},
        {"do": "edit_log", "entry": "reputation", "value": 9},
    )
    app.click("Reputation page")
    app.click("Wave Bracers")
    app.press("1")
    app.click("Bo")
    app.press("1")
    app.type("Type to find, or type another name", "upperc", enter=True)
    players = app.table.view.log["players"]
    assert (players["Ana"]["tech"], players["Bo"]["aspect"]) == ("Wave Bracers", "Uppercut")
    app.click("Uppercut ×3")
    app.type("Type to find, or type another name", "clear the", enter=True)
    app.click("13")
    assert app.shows("starts on its Enhanced side")
    app.click("Decks page")
    app.click("Bo’s deck")
    assert app.shows("Campaign cards, not counted: Clear the Area ×3.")
    app.click("Campaign log page")
    app.click("Ana: Planning Ahead")
    app.click("Mjolnir")
    assert app.table.view.log["players"]["Ana"]["plan"] == "Mjolnir"


def test_a_chosen_card_is_checked_against_the_catalogue(group):
    start(group, 3, 17)
    assert "Basic resource" in group.refused("keep", player="Ana", entry="aspect", card="Energy").message
    assert "Hulk" in group.refused("keep", player="Ana", entry="plan", card="Hulk Smash").message
    assert "Did you mean Uppercut?" in group("keep", player="Bo", entry="aspect", card="Upercut").notes
    assert "Clear the Area ×3" in group("keep", player="Ana", entry="aspect", card="clear the area").notes


def test_a_deck_may_list_its_aspect_advantage(group):
    start(group, 3, 9)("deck", player="Ana", starter=True)("keep", player="Ana", entry="aspect", card="Clear the Area")
    size = group.view["deck_sizes"]["Ana"]
    deck = group("edit_deck", player="Ana", card="Clear the Area", by=3).view["decks"]["Ana"]
    assert (deck["problems"], deck["size"]) == ([], size)


def test_a_paper_logs_osborn_tech_is_tapped_in(app):
    app.load(
        {"do": "new", "game": "sinister-motives", "players": PLAYERS, "start_at": 2},
        {"do": "edit_log", "entry": "reputation", "value": 3},
    )
    app.click("Choose rewards")
    app.click("Wave Bracers")
    app.click("Ana keeps it")
    app.click("Ionic Boots")
    app.click("We drew it")
    assert app.table.view.log["osborn"] == ("Ionic Boots",)


def offered(group):
    return [answer.label for each in group.script.table.to_do if each.key == "search" for answer in each.answers]


def test_the_tracks_searches_are_offered_in_turn(group):
    assert offered(start(group, 2, 8)("begin")) == []
    assert offered(start(group, 1, 17)("begin")) == ["Sand Clone", "Rhino", "Common Criminal", "None to add"]
    assert "Sand Clone" in str(group.refused("search", kind="minion", player="Ana", card="Sand Clown"))
    assert "Rhino" not in offered(group("search", kind="minion", player="Ana", card="Rhino"))
    assert group.refused("search", kind="minion", player="Ana", card="Sand Clone")
    assert offered(group("search", kind="minion", player="Bo")) == ["Dirt Trap", "Tidal Sands", "None to add"]
    group("search", kind="side_scheme", player="Ana", card="Dirt Trap")
    assert (group.left("Dirt Trap"), offered(group)) == (1 + 2, [])


def test_a_minion_that_is_searched_for_is_not_revealed(group):
    start(group, 5, 9)("edit_log", entry="standing", value=["Doctor Octopus"])("begin")
    threat = group.board["scheme"]["threat"]
    group("search", kind="minion", player="Ana", card="Doctor Octopus")
    assert group.board["scheme"]["threat"] == threat, "His incite needs a reveal"


def test_a_search_is_one_tap_on_the_board(app):
    app.load(
        {"do": "new", "game": "sinister-motives", "players": PLAYERS, "start_at": 2},
        {"do": "edit_log", "entry": "reputation", "value": 9},
        {"do": "begin"},
    )
    app.click("Board page")
    app.click("Enraged Symbiote")
    app.press("1")
    minions = [(card.name, card.engaged) for card in app.table.view.board.cards if card.kind == "minion"]
    assert minions == [("Enraged Symbiote", "Ana"), ("Enraged Symbiote", "Bo")]


@pytest.mark.parametrize(("game", "barred"), [("sinister-motives", 2), ("agents-of-shield", 0)])
def test_a_deck_with_barred_cards_is_taken_and_told_so(group, game, barred):
    group("new", game=game, players=PLAYERS)("deck", player="Ana", text="1x Venom (Eddie Brock)\n1x Symbiote Suit")
    assert sum("bars" in line for line in group.view["decks"]["Ana"]["problems"]) == barred


def to_do(group):
    return [each.text for each in group.script.table.to_do]


def test_the_campaigns_cards_bring_their_icons(group):
    board = start(group)("begin").board
    assert (board["acceleration_icons"], board["hazard"]) == (1, 0)
    board = start(group, 3, 25)("begin", expert_mode=True, choices={"symbiote": ["Bo"]}).board
    assert (board["acceleration_icons"], board["hazard"]) == (0, 3), "Public Outcry, Venom and the suit"


@pytest.mark.parametrize("at", [1, 2, 3, 4, 5])
def test_public_outcry_counts_what_is_defeated(group, at):
    start(group, at)("begin")
    for how, left in (("discarded", 4), ("defeated", 3)):
        group("add", card="Thug", kind="minion", start=2)("clear", card="Thug", how=how)
        assert group.left("Public Outcry") == left
    for _ in range(3):
        group("add", card="Plot", kind="side_scheme", start=2)("threat", card="Plot", amount=-2)
    assert (group.board["answers"]["display"], group.board["acceleration_icons"]) == (["Public Outcry"], 0)


def test_only_a_scenarios_own_side_schemes_are_searched_for(group):
    assert "reveal Brute Force Barricade," in steps(start(group, 4, 17)("begin"))["side-scheme"]
    assert "has none" in steps(start(group, 3, 17)("begin"))["side-scheme"]
    assert offered(group("search", kind="minion", player="Ana")("search", kind="minion", player="Bo")) == []


def test_festering_mass_makes_the_specials_worse(group):
    start(group, 5)("begin")("act", action="special")
    assert to_do(group)[-1] == "Take 2 indirect damage"
    group("add", card="Festering Mass")("act", action="special")
    assert to_do(group)[-1] == "Take 3 indirect damage"
    group("act", action="glider:0")("act", action="special")
    left = [group.left(card) for card in ("Midtown Manhattan", "Upper Manhattan", "Festering Mass")]
    assert (group.board["scheme"]["threat"], left) == (2 + 2, [4 + 1, 0 + 1, 5 + 1])


def test_venom_goblins_choice_is_one_tap(app):
    app.load(
        {"do": "new", "game": "sinister-motives", "players": PLAYERS, "start_at": 5},
        {"do": "begin"},
        {"do": "villain_phase"},
        {"do": "activate", "amount": 2},
    )
    app.click("Board page")
    app.click("2 threat on Upper Manhattan")
    assert app.table.view.board.scheme.threat == 2 + 2


def test_planning_ahead_offers_the_deck_that_is_known(app):
    app.load(
        {"do": "new", "game": "sinister-motives", "players": PLAYERS, "start_at": 4},
        {"do": "edit_log", "entry": "reputation", "value": 17},
        {"do": "deck", "player": "Ana", "text": "1x Energy\n3x Uppercut"},
    )
    app.click("Campaign log page")
    app.click("Ana: Planning Ahead")
    assert app.shows("Uppercut")
    assert not app.shows("more: type to find them")


@pytest.mark.parametrize(("reputation", "recalled"), [(8, False), (25, True)])
def test_the_first_villain_phase_recalls_the_facedown_cards(group, reputation, recalled):
    start(group, 2, reputation)("begin")("villain_phase")
    assert any("dealt at set-up" in each.detail for each in group.script.table.to_do) == recalled


def test_finding_no_minion_costs_a_card(group):
    start(group, 2, 9)("begin")("search", kind="minion", player="Ana")
    assert "Ana: take a facedown encounter card" in to_do(group)


def test_the_form_says_that_an_eliminated_hero_rules_out_nobody_defeated(app):
    new = {"do": "new", "game": "sinister-motives", "players": PLAYERS, "expert_campaign": True}
    app.load(new, {"do": "begin"}, {"do": "damage", "player": "Bo", "amount": 18})
    for name in ("Board page", "End the game", "Nobody defeated"):
        app.click(name)
    assert app.shows("“Nobody defeated” scores nothing, since Bo fell")


@pytest.mark.parametrize("move", ["skip_activations", "end_round"])
def test_unanswered_attacks_ask_who_has_the_active_counter(group, move):
    def phase(*heroes):
        start(group, 4)("begin")("own_draw", key="start", value=["Electro", "Scorpion", "Vulture"])
        for name in heroes:
            group("form", player=name, form="hero")
        return group("villain_phase")(move)

    assert not any("active counter" in each for each in phase().to_do)
    assert phase("Bo").answers() == ["Scorpion", "Vulture"]
    assert group.answer("Scorpion").board["villain"]["name"] == "Scorpion"
    assert not any("active counter" in each for each in group.to_do)


@pytest.mark.parametrize("move", ["skip_activations", "end_round"])
def test_unanswered_activations_ask_where_the_glider_is(group, move):
    start(group, 5)("begin")("villain_phase")(move)
    place = next(at for at, each in enumerate(group.to_do) if "Where is the glider" in each)
    assert group.answer("Upper Manhattan", place).board["scheme"]["name"] == "Upper Manhattan"
    assert not any("Where is the glider" in each for each in group.to_do)
