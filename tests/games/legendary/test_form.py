"""The set-up form, the checklist and the Keywords page, by real clicks."""

import pytest

from assistant.core.content import NEWEST
from assistant.games.legendary.rules import cards
from assistant.ui.kit import sliced_work
from tests.games.legendary import legality

MESSIAH, CORE, DARK_CITY = "Messiah Complex", "Core Set", "Dark City"


def start(app, *boxes, form="any Legendary game"):
    app.shell.group.own("legendary", boxes)
    app.click(f"Start {form}")


def pick(app, part, name, place=0):
    app.click(app.page.slots[part].widgets[place].card)
    app.type("Type to find", name, enter=True)


def box_of(part, name):
    return legality.printed(part)[name]["boxes"]


@pytest.mark.parametrize("owned", [(), (CORE, DARK_CITY, "X-Men", "Civil War")])
def test_messiah_complex_turns_up_at_no_extra_tap(app, owned):
    start(app, *owned, form=MESSIAH)
    for again in ("Draw again", "Surprise us", "Draw again", f"Redraw {MESSIAH}"):
        picks = app.page.picks
        assert MESSIAH in box_of("mastermind", picks["mastermind"][0]) & box_of("scheme", picks["scheme"][0])
        assert all(box_of("heroes", hero) & {MESSIAH, CORE, *owned} for hero in picks["heroes"])
        app.click(again.replace(MESSIAH, picks["mastermind"][0]))
    assert app.page.picks["scheme"] == picks["scheme"] and app.page.picks["mastermind"] != picks["mastermind"]
    app.click("Set up")
    assert set(app.table.view.setup.boxes) == {MESSIAH, CORE, *owned}


def test_a_group_ticks_its_boxes_features_one_and_is_told_where_each_part_is(app):
    start(app)
    assert app.shows("All 41 boxes")
    for name in ("Our boxes", CORE, DARK_CITY, "Done", "Box to feature", DARK_CITY):
        app.click(name)
    assert DARK_CITY in box_of("mastermind", app.page.picks["mastermind"][0])
    pick(app, "scheme", "X-Cutioner's Song")
    pick(app, "heroes", "Wolverine (Dark City)")
    assert app.shows("Captives") and not app.faults()
    shown = app.page.picks
    app.click("Set up")
    view = app.table.view
    legality.check(view.setup, view.checklist)
    assert (list(view.setup.heroes), [extra.name for extra in view.setup.extras]) == (shown["heroes"], shown["extras"])
    assert app.find("14  Wolverine (Dark City)").face.detail == DARK_CITY and app.shows("53 cards")
    app.click("Afterwards: sort back")
    assert app.shows("11 Special Bystanders") and not app.faults()


def test_with_no_box_ticked_only_those_of_the_cards_drawn_come_to_the_table(app):
    start(app)
    app.click("Set up")
    view = app.table.view
    legality.check(view.setup, view.checklist)
    assert set(view.setup.boxes) <= {CORE, "Villains", *(step.box for step in view.checklist.steps)}


def test_an_impossible_wish_says_why_until_it_is_given_up(app):
    start(app, "Fear Itself", "Villains")
    pick(app, "scheme", "The Traitor")
    assert app.shows("Commander") and app.shows("Plot")
    app.click("1 playing")
    assert app.shows("The Traitor needs at least 2 players.")
    app.click("Unlock The Traitor")
    assert not app.shows("needs at least") and app.page.picks["scheme"] != ["The Traitor"]


def test_a_mastermind_with_no_epic_side_cannot_be_made_epic(app):
    start(app, form=MESSIAH)
    app.click("Epic Mastermind")
    pick(app, "mastermind", "Loki")
    app.click("Epic Mastermind")
    assert app.message == "Loki has no Epic side."
    app.click("Set up")
    assert (app.table.view.setup.mastermind, app.table.view.setup.epic) == ("Loki", False)


def test_part_of_a_name_finds_the_card(app):
    start(app, CORE)
    pick(app, "heroes", "spider")
    assert "Spider-Man" in app.page.picks["heroes"] and "spider" not in app.page.picks["heroes"]


def test_typed_cards_are_offered_on_later_nights(app):
    start(app, CORE)
    pick(app, "scheme", "Our plot")
    app.type("Twists in Our plot", "6", enter=True)
    app.type("Count at which Evil wins", "4", enter=True)
    pick(app, "heroes", "Captain Us")
    app.click("Set up")
    app.restart()
    app.shell.start("legendary", "any-game")
    app.settle()
    app.click(app.page.slots["scheme"].widgets[0].card)
    app.type("Type to find", "Our pl", enter=True)
    app.click("Set up")
    setup = app.table.view.setup
    assert (setup.scheme, setup.twists, setup.limit) == ("Our plot", 6, 4)
    assert app.table.state.facts["typed:heroes:Captain Us"] == "yes"


def test_the_keywords_page_opens_on_those_of_this_game(app):
    new = {"do": "new", "game": "legendary", "players": ["Ana"], "boxes": [CORE, DARK_CITY], "mastermind": "Kingpin"}
    cast = {"heroes": ["Nightcrawler", "Storm", "Hulk"], "villain_groups": ["HYDRA"], "henchmen": ["Maggia Goons"]}
    app.load(new | cast | {"scheme": "Save Humanity"})
    app.click("Keywords")
    assert [entry.name.text() for entry in app.page.tool.entries.widgets] == ["Bribe", "Teleport"]
    assert app.shows("on Kingpin and Maggia Goons") and app.shows("any mix of the two")
    app.click("Look up another…")
    app.type("Type to find", "Wall-Crawl", enter=True)
    assert app.shows("may go on top of your deck")


@pytest.mark.parametrize("boxes", [[], [CORE, DARK_CITY]])
def test_the_log_changes_a_set_up_on_the_form(app, qtbot, monkeypatch, boxes):
    monkeypatch.setattr(sliced_work, "SLICE", 1000)
    typed = {"mastermind": "Apocalypse", "mastermind_attack": 3}
    app.load({"do": "new", "game": "legendary", "players": ["Ana", "Bo"], "seed": 5, "boxes": boxes, **typed})
    before = app.table.view.setup
    app.press("Ctrl+L")
    app.page.lines.choose(0)
    for name in ("Change…", f"Redraw {before.heroes[1]}", "Preview", "Mend"):
        app.click(name)
    after = app.table.view.setup
    assert after.heroes[1] != before.heroes[1]
    assert after.but(heroes=before.heroes, boxes=before.boxes) == before
    assert app.table.view.mastermind.attack == (cards.mastermind("Apocalypse", NEWEST).attack if boxes else 3)
