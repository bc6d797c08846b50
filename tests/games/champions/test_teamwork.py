"""Teamwork asks for the trait, which a minion can have without the keyword."""

import pytest

from tests.games.champions.playing import new_line


@pytest.mark.parametrize(
    ("sets", "mate", "newcomer", "activates"),
    [
        (["Exodus", "Acolytes"], "Exodus", "Senyaka", True),
        (["Deathstrike", "Reavers"], "Lady Deathstrike", "Wade Cole", True),
        (["Mighty Avengers"], "Yellow Jacket", "Wasp", True),
        (["Deathstrike", "Acolytes"], "Lady Deathstrike", "Senyaka", False),
        (["Exodus", "Acolytes"], "Senyaka", "Exodus", False),
    ],
)
def test_a_teammate_needs_only_the_trait(group, sets, mate, newcomer, activates):
    table = group("new", game="champions-scenario", scenario="rhino", modular_sets=sets, players=new_line()["players"])
    table("add", card=mate)("add", card=newcomer)
    assert (f"{newcomer} schemes against Ana. Teamwork" in table.notes) == activates
