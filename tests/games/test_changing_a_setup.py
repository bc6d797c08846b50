"""The Change form of a table's first move asks only what matters to that set-up."""

import pytest

from assistant.core.referee import move_of
from assistant.ui.log.form import questions_of
from tests.games.champions.playing import new_line
from tests.games.legendary.playing import NEW
from tests.games.united.playing import TEAMS, campaign, single

LEGENDARY = {"do": "new", **NEW}
TYPED = {"mastermind": "Nimrod Prime", "mastermind_attack": 9}


@pytest.mark.parametrize(
    ("line", "asked", "unasked"),
    [
        (new_line(), "players expert_campaign per_player_icons", "standalone"),
        (new_line(standalone=2), "players standalone", "expert_campaign per_player_icons"),
        (single("Queen Veranke"), "villain heroes mode", "teams hero_turns dna super_villain"),
        (single("Dark Beast", **TEAMS), "teams hero_turns dna", "super_villain"),
        (campaign("Namor")[0], "mode standalone", "super_villain"),
        (campaign("Namor", mode="super-villain")[0], "mode super_villain", ""),
        (LEGENDARY, "players mastermind heroes", "solo_mode mastermind_attack mastermind_vp scheme_twists avoid"),
        (LEGENDARY | {"players": ["Ana"]}, "solo_mode", "scheme_twists"),
        (LEGENDARY | TYPED, "mastermind_attack mastermind_vp", "scheme_twists"),
    ],
)
def test_a_setup_asks_only_what_matters(script, line, asked, unasked):
    script.send(line)
    table = script.table
    fields = questions_of(table.game, None, move_of(table.game, table.head)).titles().keys()
    assert fields >= set(asked.split())
    assert fields.isdisjoint(unasked.split())
