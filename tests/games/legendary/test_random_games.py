from random import Random

from assistant.core.glossary import article
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules.game import LEGENDARY
from assistant.games.legendary.rules.reference import REFERENCE
from tests.games.legendary.random_play import new_line, next_line
from tests.support.worked import do


def test_random_games_stay_sound_and_play_every_move(script):
    played, results = set(), set()
    for seed in range(20):
        rng = Random(seed)
        script.send(new_line(rng))
        table = script.table
        for _ in range(90):
            line, before = next_line(rng, table), table.state
            name = line.pop("do")
            try:
                do(script, name, **line)
            except Refusal as refusal:
                assert table.state == before
                assert refusal.rule is None or article("legendary", refusal.rule)
                continue
            played.add(name)
            results.add(table.view.result)
            spaces = [enemy.space for enemy in table.state.city]
            assert len(set(spaces)) == len(spaces) and set(spaces) <= set(range(len(table.view.spaces)))
            assert not any(enemy.preying_on for enemy in table.state.city)
            assert len(LEGENDARY.display(table.state).figures) <= 6
    # Only a few cards allow these, which their own tests play.
    assert played | {"transform", "extra", "claim"} >= {kind.do for kind in LEGENDARY.rules}
    assert results >= {"won", "lost"}


def test_every_card_has_an_article_of_its_own():
    articles = REFERENCE.cards()
    assert len({each.id for each in articles}) == len(articles)
    assert "fewest Strength" in next(each.text for each in articles if each.title == "Bonebreaker")
