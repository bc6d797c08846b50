from random import Random

import pytest

from assistant.core.dice import Dice
from assistant.core.glossary import article
from assistant.core.referee import move_of, perform, read_move
from assistant.core.refusal import Refusal
from assistant.games.champions.packs.galaxys_most_wanted.rules.game import CHAMPIONS
from assistant.games.champions.rules.reference import REFERENCE
from tests.games.champions.random_play import new_line, next_line


def check(table):
    view = table.view
    if table.game is CHAMPIONS:
        owned = [title for titles in view.market.values() for title in titles]
        assert min(view.units.values()) >= 0
        assert len(owned) == len(set(owned))
    assert all(1 <= view.hit_points[name] <= printed for name, printed in view.printed_hit_points.items())
    assert all(value.now >= 0 for value in table.game.values(table.state).values())
    assert len(table.game.display(table.state).figures) <= (6 if table.game is CHAMPIONS else 12)
    cited = [*table.notes, *(view.setup.steps if view.setup else ()), *(view.board.warnings if view.board else ())]
    assert all(article("champions", each.rule) for each in cited)


@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_every_promise(library, seed):
    rng = Random(seed)
    table = library.create_from(new_line(rng))
    moves = [move_of(table.game, table.head)]
    for step in range(90):
        before = table.state
        try:
            move = read_move(table.game, next_line(rng, table)).prepared()
            expected, _ = table.preview(move)
        except Refusal as refusal:
            assert refusal.rule is None or article("champions", refusal.rule)
            continue
        table.play(move)
        moves.append(move_of(table.game, table.head))
        assert table.state == expected
        check(table)
        if step % 9 == 0:
            table.undo()
            assert table.state == before
            table.redo()
            assert library.open(table.id).state == expected
    replayed = None
    for move in moves:
        replayed, _ = perform(table.game, replayed, move, Dice(table.row.seed))
    assert replayed == table.state


def test_random_play_reaches_every_move_and_the_ending(library):
    seen, endings = set(), set()
    for seed in range(6):
        rng = Random(seed)
        table = library.create_from(new_line(rng))
        for _ in range(150):
            line = next_line(rng, table)
            seen.add(line["do"])
            if not table.why_not(move := read_move(table.game, line).prepared()):
                table.play(move)
        endings.add(table.view.status)
    assert seen >= {move.do for move in CHAMPIONS.rules}
    assert "won" in endings


def test_every_card_has_its_own_article():
    cards = REFERENCE.cards()
    assert len({card.id for card in cards}) == len(cards)
    assert "Hinder 3 per player" in next(card.text for card in cards if card.title == "Badoon Blitz (side A)")
