from assistant.games.champions.rules.facts import heroes
from assistant.games.champions.rules.hero_sets import hero_sets


def test_every_hero_has_an_obligation_and_a_nemesis_minion():
    assert hero_sets().keys() == heroes().keys()
    for each in hero_sets().values():
        assert each.obligation.name
        assert "minion" in {card.kind for card in each.nemesis}, each.code


def test_printed_numbers_and_copies():
    groot = hero_sets()["16001a"]
    assert (groot.hand_size, groot.alter_ego_hand_size, groot.obligation.with_copies) == (5, 6, "Wilt")
    assert [card.with_copies for card in groot.nemesis] == ["Blazing Inferno", "Furnax", "Fan the Flames ×3"]
    assert hero_sets()["15001a"].obligation.with_copies == "Slipping Sanity ×2"
