"""What must hold for every campaign that is listed, played only through what it declares."""

import json
from random import Random

import pytest
from PySide6.QtWidgets import QScrollArea

from assistant.cli.script import Script
from assistant.core.glossary import article
from assistant.core.refusal import Refusal, StoreError
from assistant.core.resources import resource
from assistant.games.champions.packs.campaigns import CAMPAIGNS
from assistant.games.champions.panels.campaign_log.paper import document, save_pdf
from assistant.games.champions.panels.logbook.shelves import TileButton
from assistant.games.champions.rules.pack import pack_of
from tests.games.champions.campaign_play import campaign_line, new_campaign
from tests.games.test_every_screen import walk
from tests.games.test_random_play import SEEDS, assert_replays, mend, undo_and_redo

every_campaign = pytest.mark.parametrize("listed", CAMPAIGNS, ids=lambda listed: listed.box)


def rules_named(view):
    campaign = view.campaign
    entries = (entry for log in campaign.players.values() for entry in log.entries)
    parts = (*view.shelves, *view.choices, *campaign.questions, *campaign.sections, *entries)
    return {each.rule for each in (*parts, *(view.setup.steps if view.setup else ()))}


@every_campaign
def test_the_listing_and_the_rules_agree(listed):
    rules = pack_of(listed.box).campaign
    assert (rules.title, rules.home, rules.shop) == (listed.title, listed.home, (f"campaign-{listed.box}", listed.page))
    assert listed.game().id == listed.box


@every_campaign
def test_an_eliminated_hero_is_shown_with_the_hit_points_that_they_rejoin_with(group, listed):
    players = [{"name": "Ana", "hero": "Thor"}, {"name": "Bo", "hero": "Hulk"}]
    group("new", game=listed.box, players=players, expert_campaign=True)("begin")
    shown = group("win", hit_points={"Ana": 5}, eliminated=["Bo"]).view["campaign"]["players"]["Bo"]
    assert shown["rejoins"] == pack_of(listed.box).campaign.pays_to_rejoin()
    assert shown["starts"][0] == group("begin").hit_points[1]


@every_campaign
@pytest.mark.parametrize("start_at", [1, 4])
def test_bare_moves_win_it_and_history_has_only_the_games_played(group, listed, start_at):
    group("new", game=listed.box, players=[{"name": "Ana", "hero": "Thor"}], start_at=start_at)
    for number in range(start_at, 6):
        assert (group.view["status"], group.view["scenario"]) == ("between", number)
        group("begin")("win")
    assert group.view["status"] in ("won", "lost")
    assert len(group.script.table.summary.games) == 6 - start_at


@every_campaign
@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_play_with_mending(library, listed, seed):
    rng, script = Random(f"{listed.box}{seed}"), Script(library)
    script.send(new_campaign(rng, listed.box, expert=seed % 2 == 0))
    for _ in range(70):
        table, roll = script.table, rng.random()
        if roll < 0.04:
            undo_and_redo(table, rng)
        elif roll < 0.08:
            mend(table, rng)
        else:
            before = table.state
            try:
                named = {note["rule"] for note in script.send(campaign_line(rng, table))["notes"]}
            except Refusal as refusal:
                assert not isinstance(refusal, StoreError), refusal
                assert table.state == before
                named = {refusal.rule or "campaign"}
            assert [rule for rule in named | rules_named(table.view) if not article("champions", rule)] == []
    assert_replays(script.table)


def settle_by_clicks(app, listed):
    """Taps the first tile that does something, for as long as the campaign's page has something waiting."""
    app.click(f"{listed.page} page")
    for _ in range(12):
        tiles = [each for each in app.visible(TileButton) if each.tile.actions and not each.why_not]
        if not (app.table.view.to_settle and tiles):
            break
        tile = next((each for each in tiles if not each.face.lit), tiles[0])
        asks = tile.tile.asks or len(tile.tile.actions) > 1
        app.click(tile)
        if asks:
            app.press("1")
        if app.shows("more: type to find them"):
            app.type("Type to find, or type another name", "a", enter=True)
    assert app.faults() == []
    app.click("Scenario page")


@every_campaign
def test_two_players_finish_an_expert_campaign_by_clicks(app, listed):
    app.click("Champions tab")
    app.shell.go(listed.home)
    for seat, (name, hero) in enumerate({"Ana": "Thor", "Bo": "Hulk"}.items(), 1):
        app.type(f"Player {seat}", name)
        app.type(f"Hero {seat}", hero)
    app.click("Expert campaign")
    app.click("Start the campaign")
    for number in range(1, 6):
        settle_by_clicks(app, listed)
        if app.page.step == "outcome":
            app.click(f"On to scenario {number}")
        app.click(f"Set up scenario {number}")
        settle_by_clicks(app, listed)
        assert app.faults() == []
        app.click("Start the scenario")
        assert app.faults() == []
        assert {area.verticalScrollBar().maximum() for area in app.visible(QScrollArea)} == {0}
        assert app.shows("Hit points left") == ("hit_points" in app.table.view.asks)
        if "hit_points" in app.table.view.asks:
            app.click("Ana is at full health")
            app.click("Bo is at full health")
        for question in app.table.view.campaign.questions:
            if question.required and question.kind == "number":
                assert question.title in app.find("Record the win").why_not
                app.click(f"2 {question.noun or question.title}s")
            elif (question.count or (question.required and question.options)) and not question.when:
                for option in question.options[: question.count or 1]:
                    assert question.title in app.find("Record the win").why_not
                    app.click(option.label)
        app.click("Record the win")
        assert len(app.table.view.games) == number
        assert app.faults() == []
    assert app.shows(f"The campaign is {app.table.view.status}")
    app.click("Campaign log page")
    assert {area.verticalScrollBar().maximum() for area in app.visible(QScrollArea)} == {0}


@every_campaign
def test_the_example_fits_and_prints(app, listed, tmp_path):
    script = resource("examples", f"{listed.home}.jsonl").read_text("utf-8")
    name = json.loads(script.splitlines()[0])["players"][0]["name"]
    app.load(*map(json.loads, script.replace(f'"{name}"', '"<b>Al & Jo"').splitlines()))
    assert app.table.summary.status == "playing"
    assert walk(app)[0] == []
    app.click(f"{listed.page} page")
    assert app.painting_faults() == []

    view = app.table.view
    paper = document("Ours", view)
    entries = (*view.campaign.loose_sections, *view.campaign.players["<b>Al & Jo"].entries)
    words = ["<b>Al & Jo", *(word for each in entries for word in (each.title, *each.entries))]
    assert [word for word in words if word not in paper.toPlainText()] == []
    save_pdf(paper, tmp_path / "log.pdf")
    assert (tmp_path / "log.pdf").read_bytes().startswith(b"%PDF")
