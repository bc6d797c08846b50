import re
from random import Random

import pytest

from assistant.core.glossary import article
from assistant.core.refusal import Refusal
from assistant.core.resources import shipped
from assistant.games.united.packs.age_of_apocalypse import dna
from assistant.games.united.packs.phoenix_five.game import PHOENIX_FIVE
from assistant.games.united.rules.game import UNITED
from assistant.games.united.rules.reference import REFERENCE
from tests.games.united.playing import TEAMS, single
from tests.games.united.random_play import new_line, next_line, random_layout
from tests.support.worked import do


def check_training(view):
    seen = view.training
    cards = [*seen.deck_cards, *seen.discard_cards, *seen.offered, *(c for held in seen.held.values() for c in held)]
    assert sorted(cards) == (list(range(1, 17)) if seen.in_play else [])


def check_track(view):
    """No token lies to the right of an unfinished column; in Team vs Team, by row and shared slots aside."""
    rows = [[all(column), any(column)] for column in view.dna]
    lines = [rows]
    if view.mode == "team-vs-team":
        lines = [[[column[row]] * 2 for column in view.dna if len(column) == 2] for row in (0, 1)]
    for line in lines:
        gap = next((index for index, (finished, _) in enumerate(line) if not finished), len(line))
        assert not any(started for _, started in line[gap + 1 :])


def play_randomly(script, rng, first, moves):
    script.send(first)
    for _ in range(moves):
        table, line = script.table, next_line(rng, script.table)
        before = table.state
        try:
            do(script, line.pop("do"), **line)
        except Refusal as refusal:
            assert table.state == before
            assert refusal.rule is None or article("united", refusal.rule)
        assert 1 <= len(table.game.display(table.state).figures) <= 6
        if hasattr(table.view, "seats"):
            check_training(table.view)
            check_track(table.view)
            assert all(article("united", step.rule) for step in table.view.setup)
        if table.view.status in ("won", "lost"):
            script.send({"do": "undo"})


@pytest.mark.parametrize("seed", range(10))
def test_any_moves_keep_the_table_whole(script, seed):
    rng = Random(seed)
    play_randomly(script, rng, new_line(rng), 80)


@pytest.mark.parametrize("seed", range(6))
def test_any_moves_keep_the_dna_track_in_order(script, seed):
    rng = Random(seed)
    play_randomly(script, rng, single("Dark Beast", dna=random_layout(rng), **(TEAMS if seed % 2 else {})), 80)


def test_every_named_card_has_its_own_article():
    cards = REFERENCE.cards()
    assert len({card.id for card in cards}) == len(cards)
    assert {"Camp Hammond", "Limbo Demons", "Queen Veranke", "X-Man"} <= {card.title for card in cards}
    assert article("united", "dna").title == dna.TITLE


def test_the_script_reference_names_every_move_argument_and_view_field(game):
    words = set(re.findall(r"\w+", (shipped("docs") / "script-united.md").read_text("utf-8")))
    game.load({"do": "new", "game": "phoenix-five"}, {"do": "begin", "villain": "Namor", "heroes": ["Quake", "Ronin"]})
    moves = [UNITED.new, PHOENIX_FIVE.new, *PHOENIX_FIVE.rules]
    names = {name for move in moves for name in (move.do, *move.model_fields)} | set(vars(game.view))
    assert names - words <= {"facts", "example"}
