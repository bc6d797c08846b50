"""Draws and doubtful steps, lent to a campaign that has none of its own."""

import pytest

from assistant.games.champions.packs.mad_titan.rules.campaign import MadTitansShadow
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.logbook.declared import SetupChoice, reading

NEW = {"game": "mad-titan", "seed": 3, "players": [{"name": "Ana", "hero": "Thor"}]}
GEMS = ("Mind", "Power", "Reality", "Soul", "Space", "Time")


@pytest.fixture(autouse=True)
def choices(monkeypatch):
    def declared(_rules, state):
        yield SetupChoice("pair", "Two gems", GEMS, "campaign", count=2)
        rest = tuple(gem for gem in GEMS if gem not in state.choices("pair"))
        yield SetupChoice("third", "Another gem", rest, "campaign", kept="scenario")
        yield reading("order", "which comes first?", "campaign", "Healing", "Damage")

    monkeypatch.setattr(MadTitansShadow, "setup_choices", declared)
    monkeypatch.setattr(MadTitansShadow, "steps", lambda *_: [SetupStep("pair", "Gems", "", "campaign", "pair")])


def test_each_answer_stands_for_as_long_as_it_is_kept(group):
    group("new", **NEW)("begin", choices={"pair": ["mind", "Soul"]})
    third = group.view["chosen"]["third"]
    assert (group.view["chosen"]["pair"], group.view["chosen"]["order"]) == (["Mind", "Soul"], ["Healing"])
    group("choose", key="order", value="Damage")("lose")("begin", choices={"pair": ["Mind", "Soul"]})
    assert (group.view["chosen"]["third"], "drawn" in group.notes) == (third, False)
    group("win")("begin")
    assert (group.view["chosen"]["order"], group.notes.count("drawn")) == (["Damage"], 2)


def test_a_draw_that_a_change_rules_out_is_made_again(group):
    group("new", **NEW)("begin", choices={"pair": ["Mind", "Soul"], "third": "Time"})
    assert "takes 2 choices" in str(group.refused("choose", key="pair", value="Time"))
    assert group("choose", key="pair", value=["Time", "Mind"]).view["chosen"]["third"][0] not in ("Time", "Mind")
    assert "under way" in str(group("damage").refused("choose", key="order", value="Damage"))


def test_a_draw_of_two_is_replaced_one_title_at_a_time(app):
    app.load({"do": "new", **NEW}, {"do": "begin"})
    for name in ("Change: Gems", "Space", "Power"):
        app.click(name)
    assert app.table.view.chosen["pair"] == ("Space", "Power")
