"""What one villain's dashboard changes elsewhere at the table."""

import pytest

from tests.games.united.playing import campaign

MAGIKS_HEALTH = {"do": "fact", "key": "health/Magik (Phoenix Five)/2", "value": 7}


def test_the_campaign_previews_the_health_that_was_entered(app):
    app.load(*campaign("Cyclops"), {"do": "win"}, MAGIKS_HEALTH)
    app.click("Choose the next villain")
    assert [choice.health for choice in app.table.view.choices if not choice.defeated] == [5, 5, 8, 5]
    app.click("Namor")
    assert app.page.health.text() == "5"
    app.click("Magik")
    assert app.page.health.text() == "8"
    assert app.shows("health: 7 + 1 beaten")
    app.click("Roster: Hope Summers")
    assert app.page.health.text() == "5"
    app.click("Roster: Hope Summers")
    app.click("Face Magik")
    assert app.table.view.villain_health == 8


@pytest.mark.parametrize(
    ("villain", "crisis", "stopped"), [("Namor", 1, True), ("Namor", 0, False), ("Magik", 1, False)]
)
def test_crisis_stops_camp_hammond_against_namor_alone(game, villain, crisis, stopped):
    game.load(*campaign(villain, mirror=True), *[{"do": "crisis", "location": "Camp Hammond"}] * crisis)
    assert ("Crisis stops Camp Hammond's effect" in game("train", hero="Quake")) == stopped


def test_armour_shows_on_the_dashboard_until_the_villains_next_turn(app):
    app.load(*campaign("Colossus", "Cyclops"))
    app.click("Table")
    app.click("BAM!")
    for _ in range(4):
        assert app.page.dashboard.conditions.text() == "Armour"
        app.click("End turn")
    assert app.page.dashboard.conditions.text() == ""
