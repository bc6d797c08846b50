"""The Rise of Red Skull, worked from its book. Hawkeye has 9 hit points, and Spider-Woman 11."""

import pytest

PLAYERS = [{"name": "Ana", "hero": "Hawkeye"}, {"name": "Bo", "hero": "Spider-Woman"}]


def column(group, name):
    return group.view["log"]["players"][name]


def test_an_expert_campaign_from_the_book(group):
    group("new", game="red-skull", players=PLAYERS, expert_campaign=True)("begin")
    assert group.view["asks"] == ["weapons", "hit_points", "eliminated"]
    group("add", card="Laser Rifle")("clear", card="Laser Rifle", how="discarded")
    assert group.board["answers"]["weapons"] == ["Laser Rifle"]
    group("win", weapons=["laser rifle", "Exo-Suit"], hit_points={"Ana": 4, "Bo": 15})
    group("upgrade", player="Ana", card="Laser Cannon")("upgrade", player="Bo", card="Adrenal Stims")

    group("begin")
    assert group.hit_points == [4, 11]
    assert "Laser Rifle and Exo-Suit" in group.steps["weapons"]
    group("heal", player="Ana")("choose", key="obligation-1", value="Martial Law")
    assert (group.hit_points, column(group, "Ana")["obligations"]) == ([9, 11], ["Martial Law"])
    group("use_up", card="Laser Cannon")("lose")("begin")
    assert (group.hit_points, group.view["gained"]["Ana"]) == ([9, 11], ["Martial Law"])
    group("villain_phase")
    assert group.board["answers"]["delay"] == 1
    group("win", delay=4, hit_points={"Ana": 6}, eliminated=["Bo"])
    group("upgrade", player="Ana", card="Basic Defense Upgrade")
    assert "eliminated" in str(group.refused("upgrade", player="Bo", card="Basic Attack Upgrade"))

    group("begin")
    assert (group.hit_points, len(column(group, "Bo")["obligations"])) == ([6, 11], 1)
    group("heal", player="Ana")
    assert group.hit_points == [12, 11]
    assert len(set(column(group, "Ana")["obligations"])) == 2
    group("win", rescued={"Elektra": "Bo"}, used=["Adrenal Stims"], hit_points={"Ana": 12, "Bo": 5})
    assert (group.view["hit_points"], column(group, "Bo")["allies"]) == ({"Ana": 9, "Bo": 5}, ["Elektra"])

    group("begin")("win", hero_form=["Ana", "Bo"], engaged=["Bo"], hit_points={"Ana": 9, "Bo": 5})
    assert [column(group, name)["condition"] for name in ("Ana", "Bo")] == ["Improved Defense Upgrade", ""]

    group("begin")
    assert group.board["scheme"]["threat"] == 4 * 2
    assert "encounter card to Bo" in group.steps["engaged"]
    assert group("lose").view["status"] == "lost"


def test_a_standard_campaign_heals_everyone_and_places_the_delay_once(group):
    group("new", game="red-skull", players=PLAYERS, start_at=5)("edit_log", entry="delay", value=4)
    group("edit_log", entry="condition", player="Bo", value="Basic Recovery Upgrade")("begin")
    assert (group.hit_points, group.board["scheme"]["threat"]) == ([9, 15], 4)
    assert group("lose").view["status"] == "between"


def test_an_ally_left_in_prison_leaves_the_deck_and_nothing_improves(group):
    group("new", game="red-skull", players=PLAYERS, start_at=4)("deck", player="Ana", starter=True)
    group("edit_log", entry="condition", player="Ana", value="Basic Attack Upgrade")("begin")
    assert group.board["answers"]["prison"]
    group("win", prison=True, imprisoned={"Ana": "Mockingbird"}, hero_form=["Ana"])
    assert column(group, "Ana")["condition"] == "Basic Attack Upgrade"
    assert group.view["decks"]["Ana"]["problems"] == ["The campaign has taken Mockingbird out of this deck for good."]
    group("edit_deck", player="Ana", card="Mockingbird", by=-1)("edit_deck", player="Ana", card="Haymaker", by=1)
    assert group.view["decks"]["Ana"]["problems"] == []


def test_an_ordinary_ally_with_a_captives_title_stays_in_a_deck(group):
    group("new", game="red-skull", players=[{"name": "Ana", "hero": "Spectrum"}])("deck", player="Ana", starter=True)
    assert group.view["decks"]["Ana"]["cards"]["White Tiger"] == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ({"move": "upgrade", "player": "Bo", "card": "Laser Cannon"}, "Ana has Laser Cannon"),
        ({"move": "upgrade", "player": "Ana", "card": "Adrenal Stims"}, "already"),
        ({"move": "upgrade", "player": "Bo", "card": "Basic Attack Upgrade"}, "Absorbing Man"),
        ({"move": "use_up", "card": "Adrenal Stims"}, "Nobody has"),
        ({"move": "heal", "player": "Ana"}, "no healing"),
        ({"move": "edit_log", "entry": "delay", "value": "four"}, "takes a number"),
        ({"move": "edit_log", "entry": "tech", "value": "Adrenal Stims"}, "say whose"),
        ({"move": "edit_log", "entry": "weapons", "value": ["Lazer Rifle"]}, "Did you mean Laser Rifle"),
        ({"move": "begin", "choices": {"mission": "Any"}}, "no choice called"),
    ],
)
def test_a_refusal_names_its_cause(group, line, words):
    group("new", game="red-skull", players=PLAYERS, start_at=2)("upgrade", player="Ana", card="Laser Cannon")
    assert words in str(group.refused(**line))


def test_upgrades_draws_and_the_victory_form_by_clicks(app):
    app.load({"do": "new", "game": "red-skull", "players": PLAYERS, "expert_campaign": True, "start_at": 3})
    app.click("Upgrades page")
    app.click("Basic Thwart Upgrade")
    app.press("2")
    app.click("On to scenario 3")
    app.click("Set up scenario 3")
    app.click("Heal Bo")
    app.click("Change: Bo: shuffle")
    app.click("Medical Emergency")
    assert app.shows("Ana 9, Bo 13")
    app.click("Start the scenario")
    app.click("Shang-Chi")
    app.press("1")
    assert app.shows("Rescued allies: Shang-Chi (Ana)")
    for name in ("Ana is at full health", "Bo is at full health", "Record the win", "On to scenario 4"):
        app.click(name)
    for name in ("Set up scenario 4", "Start the scenario", "Hydra Prison is still"):
        app.click(name)
    assert app.shows("Allies left in prison: Mockingbird and Captain Marvel")
    app.click("Which ally is under it? Bo")
    app.click("None")
    for name in ("Who is engaged with a minion? Bo", "Ana is at full health", "Bo is at full health", "Record the win"):
        app.click(name)
    view = app.table.view
    assert view.gained == {"Ana": ["Shang-Chi"], "Bo": ["Basic Thwart Upgrade", "Medical Emergency"]}
    assert (view.log["imprisoned"], view.log["players"]["Bo"]["engaged"]) == (("Mockingbird",), True)


def test_a_tech_upgrade_ticked_on_the_form_is_gone_though_the_game_is_lost(app):
    app.load(
        {"do": "new", "game": "red-skull", "players": PLAYERS, "start_at": 2},
        {"do": "upgrade", "player": "Ana", "card": "Laser Cannon"},
        {"do": "begin"},
    )
    for name in ("Start the scenario", "Laser Cannon", "We lost"):
        app.click(name)
    assert app.table.view.log["used"] == ("Laser Cannon",)
    assert "Ana used Laser Cannon" in app.message


def test_an_eliminated_player_is_told_of_the_price_and_carries_no_hit_points(app):
    app.load(
        {"do": "new", "game": "red-skull", "players": PLAYERS, "start_at": 4, "expert_campaign": True},
        {"do": "begin"},
        {"do": "win", "engaged": ["Ana"], "hit_points": {"Ana": 4}, "eliminated": ["Bo"]},
    )
    assert "Hit points carried: Ana 4. Bo must pay to heal at the next set-up." in app.message
    assert app.shows("Engaged as Zola fell: Ana")


def test_a_loss_recorded_from_the_board_asks_about_tech_upgrades(app):
    app.load(
        {"do": "new", "game": "red-skull", "players": PLAYERS, "start_at": 2},
        {"do": "upgrade", "player": "Ana", "card": "Laser Cannon"},
        {"do": "begin"},
        {"do": "threat", "amount": 99},
    )
    for name in ("Board page", "Record the loss"):
        app.click(name)
    assert app.shows("Was a Tech upgrade used? Answer that, then tap We lost")
    assert app.faults() == []
    for name in ("Laser Cannon", "We lost"):
        app.click(name)
    assert (app.table.view.log["used"], app.table.view.games[-1].won) == (("Laser Cannon",), False)


def test_the_checklist_names_the_aspects_and_the_display_counts_an_upgrades_hit_points(group):
    group("new", game="red-skull", start_at=3, players=[{"name": "Ana", "hero": "Thor", "aspect": "Justice"}])
    group("upgrade", player="Ana", card="Basic Recovery Upgrade")("begin")
    assert "Ana 18 /" in group.steps["hit-points"]
    assert "Thor in Justice" in group.steps["hit-points"]
    table = group.script.table
    assert [figure.value for figure in table.game.display(table.state).figures] == ["18"]


def do_now(table):
    return [each.text for each in table.to_do]


@pytest.mark.parametrize(("delay", "stage", "threat"), [(7, "The Rise of Red Skull", 14), (8, "New World Hydra", 2)])
def test_a_long_delay_completes_the_first_scheme_and_the_checklist_says_so(group, delay, stage, threat):
    group("new", game="red-skull", players=PLAYERS, start_at=5, expert_campaign=True)
    group("edit_log", entry="delay", value=delay)("begin")
    assert (group.board["scheme"]["name"], group.board["scheme"]["threat"]) == (stage, threat)
    assert ("turn to New World Hydra, with 2 threat. Reveal" in group.steps["delay"]) == (delay == 8)
    assert len(do_now(group.script.table)) == (delay == 8)
    assert do_now(group("add", card="Prison Camps").script.table) == []


def test_do_now_asks_for_each_weapon_and_the_form_gets_it(app):
    app.load({"do": "new", "game": "red-skull", "players": PLAYERS}, {"do": "begin"}, {"do": "threat", "amount": 6})
    app.click("Board page")
    assert (app.faults(), app.out_of_sight()) == ([], [])
    app.click("Exo-Suit")
    assert "Which weapon is it?" not in do_now(app.table)
    for name in ("End the game", "Record the win"):
        app.click(name)
    assert app.table.view.log["weapons"] == ("Exo-Suit",)


@pytest.mark.parametrize(
    ("start_at", "moves", "question"),
    [
        (1, [{"do": "threat", "amount": 6}], "Which Experimental weapons entered play?"),
        (3, [{"do": "add", "card": "Captured by Hydra"}, {"do": "clear", "card": "Captured by Hydra"}], "Who rescued"),
    ],
)
def test_the_form_waits_for_a_card_that_the_board_knows_of_but_cannot_name(app, start_at, moves, question):
    app.load({"do": "new", "game": "red-skull", "players": PLAYERS, "start_at": start_at}, {"do": "begin"}, *moves)
    for name in ("Board page", "End the game"):
        app.click(name)
    assert app.shows(f"To record a win: answer “{question}")


def test_hydra_prison_starts_with_the_costs_that_are_known(group):
    """Mockingbird costs 3, and Captain Marvel 4."""
    typed = {"name": "Cy", "hero": "Howard the Duck", "hit_points": 8}
    group("new", game="red-skull", players=[*PLAYERS, typed], start_at=4)("begin")
    assert "1 + 3 + 4 = 8 threat" in group.steps["card-04122"]
    assert "Mockingbird and Captain Marvel" in group.steps["card-04122"]
    assert group.script.table.view.board.cards[0].left == 8
    assert do_now(group.script.table) == ["Add the cost of Cy’s ally to Hydra Prison."]


def test_the_log_marks_a_used_upgrade_and_gives_each_condition_card_to_one_player(group):
    group("new", game="red-skull", players=PLAYERS, start_at=3)
    group("edit_log", entry="tech", player="Ana", value="Laser Cannon")("use_up", card="Laser Cannon")
    assert group.script.table.view.campaign.players["Ana"].entries[0].entries == ["Laser Cannon (used up)"]
    group("edit_log", entry="condition", player="Ana", value="Basic Attack Upgrade")
    refusal = group.refused("edit_log", entry="condition", player="Bo", value="Improved Attack Upgrade")
    assert "other side" in str(refusal)
    group("edit_log", entry="condition", player="Ana", value="Improved Attack Upgrade")


def test_a_win_leads_to_the_upgrades_that_it_has_earned(app):
    app.load({"do": "new", "game": "red-skull", "players": PLAYERS[:1]}, {"do": "begin"}, {"do": "win"})
    for name in ("Choose upgrades", "Laser Cannon", "On to scenario 2", "Set up scenario 2"):
        app.click(name)
    assert app.shows("Ana: Laser Cannon")


@pytest.mark.parametrize(
    ("start_at", "expert_mode", "engaged", "recalled"),
    [(5, False, True, True), (5, False, False, False), (3, True, False, True), (4, True, False, False)],
)
def test_the_first_villain_phase_recalls_cards_dealt_at_set_up(group, start_at, expert_mode, engaged, recalled):
    group("new", game="red-skull", players=PLAYERS, start_at=start_at, expert_campaign=True)
    group("edit_log", entry="engaged", player="Bo", value=engaged)("begin", expert_mode=expert_mode)("villain_phase")
    assert ("dealt at set-up" in group.script.table.to_do[-1].detail) == recalled


def test_crossbones_starts_with_a_weapon(group):
    group("new", game="red-skull", players=PLAYERS)("begin")
    assert "Reveal the top Experimental Weapon" in group.steps["scheme-revealed"]
    assert group.view["campaign"]["questions"][0]["required"]


@pytest.mark.parametrize("table", [{"game": "red-skull"}, {"game": "champions-scenario", "scenario": "crossbones"}])
def test_the_board_asks_for_the_first_weapon(app, table):
    app.load({"do": "new", "players": PLAYERS, **table}, *([] if "scenario" in table else [{"do": "begin"}]))
    app.click("Board page")
    assert app.shows("Which weapon did Crossbones start with?")
    app.click("Laser Rifle")
    assert [card.id for card in app.table.view.board.attachments] == ["Laser Rifle"]
    assert not app.shows("Which weapon")
