"""The players' own draws in place of those that a scenario makes as it is set up."""

import pytest

from assistant.core.content import NEWEST
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scenarios import scene_type
from assistant.games.champions.rules.facts import known_scenarios
from tests.games.champions.playing import new_line

DRAWING = [each.id for each in known_scenarios(NEWEST) if scene_type(each).draws]


def start(group, scenario, **arguments):
    line = new_line(game="champions-scenario", scenario=scenario, seed=1, **arguments)
    return group(line.pop("do"), **line)


@pytest.mark.parametrize("scenario", DRAWING)
def test_every_draw_of_a_set_up_has_a_pencil_and_takes_any_card(group, monkeypatch, scenario):
    purposes, choices, drawn, chosen = set(), set(), PrintedScene.drawn, PrintedScene.chosen
    monkeypatch.setattr(PrintedScene, "chosen", lambda *given: choices.add(given[1]) or chosen(*given))
    monkeypatch.setattr(PrintedScene, "drawn", lambda *given: purposes.add(given[1]) or drawn(*given))
    start(group, scenario)
    assert {step["change"] for step in group.setup["steps"]} - {""} == purposes | choices
    for draw in (each for each in group.setup["draws"] if each["key"] in purposes):
        for first in range(len(draw["options"])):
            titles = (draw["options"] * 2)[first : first + draw["count"]]
            group("own_draw", key=draw["key"], value=titles)
            told = " ".join(step["text"] for step in group.setup["steps"] if step["change"] == draw["key"])
            assert [title for title in titles if title not in told] == []


def test_an_own_draw_is_checked_and_outlasts_a_change_of_mode(group):
    start(group, "sinister_six")
    assert "takes 3 cards" in str(group.refused("own_draw", key="start", value=["Vulture", "vulture", "Electro"]))
    assert "Mysterio" in str(group.refused("own_draw", key="start", value="Mysterio"))
    group("own_draw", key="start", value=["vulture", "Scorpion", "Electro"])("adjust", expert_mode=True)
    assert all(name in group.steps["villain"] for name in ("Electro is active", "Scorpion", "Vulture"))
    assert "under way" in str(
        group("damage").refused("own_draw", key="start", value=["Vulture", "Scorpion", "Electro"])
    )
    assert "draws nothing" in str(start(group, "rhino").refused("own_draw", key="start", value="Vulture"))


def test_correcting_mister_sinisters_scheme_swaps_his_superpower(group):
    def cards():
        return sorted(card.code for card in group.script.table.state.board.cards)

    start(group, "mister_sinister")
    first, second, _ = group.setup["draws"][0]["options"]
    group("own_draw", key="powers", value=second)("damage")
    wanted = cards()
    start(group, "mister_sinister")("own_draw", key="powers", value=first)("damage")
    assert cards() != wanted
    group("correct", key="scheme_stage", to=2)
    assert cards() == wanted


def test_the_pencil_takes_a_campaigns_first_villain(app):
    app.load(new_line(game="mad-titan", start_at=5, seed=1), {"do": "begin"})
    for card in ("Loki (card 162)", "Loki (card 160)"):
        app.click("Change: Villain")
        app.click(card)
        assert app.shows(f"Villain: {card}")


MID_GAME = {
    "the next Loki": ("loki", [{"do": "act", "action": "swap"}, {"do": "damage", "amount": 99, "force": True}]),
    "a swap": ("loki", [{"do": "damage", "amount": 7, "force": True}, {"do": "act", "action": "swap"}]),
    "a Prelate": ("apocalypse", [{"do": "clear", "card": "Heart of the Empire", "force": True}]),
    "an ambush": ("sinister_six", [{"do": "act", "action": "ambush"}]),
    "a marauder": ("morlock_siege", [{"do": "damage", "amount": 99}]),
    "a room": ("mansion_attack", [{"do": "threat", "amount": 99}]),
    "an avatar": ("god_of_lies", [{"do": "act", "action": "swap"}]),
}


@pytest.mark.parametrize(("scenario", "moves"), MID_GAME.values(), ids=MID_GAME)
def test_a_draw_in_mid_game_takes_any_card_and_leaves_no_trace_of_the_first(group, scenario, moves):
    start(group, scenario)
    for move in moves:
        group.script.send(move)
    table = group.script.table
    state, draw = table.state, table.view.board.last_draw
    for card in sorted(set(draw.options) - {draw.drawn}):
        group("redraw", card=card)
        told = [each.text for each in table.to_do if each not in state.board.last_draw.to_do]
        assert any(card in text for text in told)
        assert not any(draw.drawn in text for text in told)
    assert "card for" in str(group.refused("redraw", card="Nobody"))
    group("redraw", card=draw.drawn)
    assert table.state == state
    assert "drew nothing" in str(group("threat", amount=1).refused("redraw", card=draw.drawn))


def test_the_loki_that_the_players_drew_keeps_the_damage_and_a_stun_that_a_stalwart_one_lost(app):
    first = {"do": "own_draw", "key": "villains-0", "value": "Loki (card 161)"}
    hits = {"do": "damage", "amount": 7}, {"do": "status", "status": "stunned"}, {"do": "act", "action": "swap"}
    app.load(new_line(game="mad-titan", start_at=5, seed=1), {"do": "begin"}, first, *hits)
    app.click("Board page")
    for card in ("card 162", "card 164", "card 163", "card 160"):
        if app.table.view.board.villain.stage != card:
            app.click("We drew another card")
            assert not app.shows("Loki (card 161)")
            app.click(f"Loki ({card})")
        villain = app.table.view.board.villain
        assert (villain.stage, villain.full - villain.hit_points) == (card, 7)
        assert ("stunned" in villain.statuses) == (card in ("card 160", "card 164"))
    assert app.faults() == []
    app.press("Space")
    assert not app.shows("We drew another card")
