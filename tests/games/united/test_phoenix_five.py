from itertools import permutations

from assistant.core.dice import Dice
from assistant.core.mend.replay import Mend, Replay
from assistant.core.referee import perform
from assistant.games.united.packs.phoenix_five.campaign import FIVE, Begin, NewCampaign
from assistant.games.united.packs.phoenix_five.game import PHOENIX_FIVE
from assistant.games.united.rules.ending import Win
from tests.games.united.playing import LINEUP, RING, VULNERABLE, campaign

FOUR = ["Quake", "Ronin", "Morph", "Storm"]


def test_all_120_orders():
    swaps = 0
    for seed, order in enumerate(permutations(FIVE)):
        state, _ = perform(PHOENIX_FIVE, None, NewCampaign(), Dice(seed))
        for beaten, villain in enumerate(order):
            begin = Begin(villain=villain, heroes=("Quake", "Ronin"), locations=tuple(RING))
            state, play = perform(PHOENIX_FIVE, state, begin, Dice(seed))
            view = PHOENIX_FIVE.view(state)
            assert view.bam_order == order[beaten::-1]
            assert view.villain_health == 4 + beaten
            assert sum(threat.phoenix_force for threat in view.threats) == beaten
            assert len({threat.card for threat in view.threats if threat.card}) == 6 - beaten
            assert (view.threats[0].location, view.threats[0].phoenix_force) == (view.seats[0].location, False)
            swaps += any(note.rule == "phoenix-force-swap" for note in play.notes)
            state, _ = perform(PHOENIX_FIVE, state, Win(), Dice(seed))
        assert state.status == "won"
    assert 150 < swaps < 250  # A third of the 600 deals, by chance.


def test_the_rulebooks_namor_example(game):
    game.load(*campaign("Cyclops", "Emma Frost", "Namor", heroes=FOUR))
    for hero, place in zip(FOUR, ["Genosha", "Genosha", "Queens", "Central Park"], strict=True):
        game("move", hero=hero, location=place)
    assert game("bam") == "Namor's BAM!: 1 damage to Quake or Ronin."
    assert game.refused("choose_hero", hero="Morph").forcible
    assert game("choose_hero", hero="Ronin") == "Deal 1 damage to Ronin. Namor's BAM!"
    assert game("bam") == "Give 1 Crisis to Quake, Ronin, Storm and Morph. Emma Frost's BAM!"
    assert game("bam") == "Deal 1 damage to Storm and Morph. Cyclops's BAM!"
    assert [hero.crisis for hero in game.view.seats] == [1, 1, 1, 1]
    game("bam")
    assert game("undo") == "Undone: Namor's BAM!."
    assert (game.view.bam, game.view.seats[0].crisis) == (None, 0)


def test_a_hero_who_falls_mid_bam_is_out_of_its_later_steps(game):
    game.load(*campaign("Emma Frost", "Namor"), {"do": "move", "location": "Camp Hammond"}, {"do": "bam"})
    game("ko", hero="Quake")
    assert "1 Crisis to Ronin." in game("bam")


def test_without_positions_the_steps_are_read_out(game):
    game.load(*campaign("Emma Frost", "Namor"))
    assert game("bam") == "Deal 1 damage to one hero here (Namor)"
    assert "left open at Emma Frost" in game("end_turn")
    game("bam", 2)
    game("choose_hero", hero="Ronin")
    assert "plays at random" in game("end_turn")
    assert "of 3" in game("random_card", hand=3)
    assert (game.view.seats[1].crisis, game.view.plays_at_random) == (0, False)


def test_crisis_needs_emma_frost_and_only_what_began_the_turn_is_discarded(game):
    game.load(*campaign("Namor"), {"do": "crisis", "hero": "Quake"}, {"do": "end_turn"})
    assert not game.view.plays_at_random
    game.load(*campaign("Emma Frost"), {"do": "crisis", "hero": "Quake", "amount": 2}, {"do": "end_turn"})
    game("crisis", hero="Quake")
    game("end_turn")
    assert game.view.seats[0].crisis == 1


def test_armour_stops_one_damage_a_hero_turn_until_the_villains(game):
    game.load(*campaign("Colossus", "Cyclops"), VULNERABLE)
    game("bam", 2)
    left = []
    for move in ("end_turn", "hit", "hit", "end_turn", "hit", "end_turn", "end_turn", "end_turn", "hit"):
        game(move)
        if move == "hit":
            left.append(game.view.villain_health)
    assert left == [5, 4, 4, 3]


def test_banishment(game):
    game.load(*campaign("Magik", mode="super-villain"), {"do": "move", "hero": "Quake", "location": "Avalon"})
    game("action_token", hero="Quake", amount=2)
    game("ko", hero="Quake")
    assert "Super Hero card" in game("replace", hero="Quake", replacement="storm")
    new = game.view.seats[0]
    assert (new.name, new.down, new.location, new.tokens, game.view.master_plan) == ("Storm", True, "Avalon", {}, 10)
    assert game.refused("ko", hero="Ronin", replacement="Quake").rule == "banishment"
    assert not game.refused("ko", hero="Ronin", replacement="Storm").forcible
    game("win")
    game("begin", villain="Namor", **LINEUP)
    assert "does not banish" in game.refused("ko", hero="Quake", replacement="Storm").message


def test_an_own_deal_swaps_with_the_first_regular_threat_clockwise(game):
    game.load(*campaign("Cyclops", "Magik", "Namor", own_deal=True))
    assert "Swap the Threats at Camp Hammond and Queens" in game("phoenix_force", locations=["Camp Hammond", "Avalon"])
    assert [threat.phoenix_force for threat in game.view.threats] == [False, True, True, False, False, False]


def test_nothing_carries_over_and_a_locked_hero_can_be_forced(game):
    game.load(*campaign("Emma Frost"), {"do": "crisis", "hero": "Quake"}, {"do": "action_token", "hero": "Quake"})
    game("correct", key="hero_turns", to=5)
    game("win")
    assert "Done anyway" in game("begin", villain="Namor", heroes=["Quake", "Magik"], force=True)
    assert (game.view.seats[0].crisis, game.view.seats[0].tokens, game.view.hero_turns) == (0, {}, 3)
    game("lose")
    assert game.script.table.summary.standing == "1 of 5 defeated · fell to Namor"


def test_the_standalone_game_draws_before_heroes_are_picked(game):
    game("new", game="phoenix-five", standalone=True, seed=2)
    game("draw_dashboards", villain="Namor")
    drawn = game.view.defeated
    game("begin", villain="Namor", heroes=list(drawn))
    assert (game.view.bam_order, game.view.villain_health) == (("Namor", *drawn[::-1]), 6)
    assert sum(threat.phoenix_force for threat in game.view.threats) == 2
    game("lose")
    assert game.view.status == "lost"


def test_a_mend_keeps_the_random_card(game):
    turns = [{"do": "end_turn"}, {"do": "end_turn", "next": "villain"}, {"do": "end_turn", "next": "villain"}]
    game.load(*campaign("Emma Frost"), *turns)
    table = game.script.table
    extra_round = table.head.number
    game.load({"do": "crisis", "hero": "Ronin"}, {"do": "end_turn"})
    picked = game("random_card", hand=20)
    replay = Replay(table, Mend("Remove", removed=frozenset({extra_round})))
    list(replay.run())
    replay.commit()
    assert (table.view.round, " ".join(note.text for note in table.head.notes)) == (2, picked)


def test_mirroring_switched_on_mid_bam_leaves_the_lit_step_to_the_players(game):
    game.load(*campaign("Emma Frost"), {"do": "bam"}, {"do": "mirror"})
    assert (game.view.bam.text, game.view.bam.choose_from) == (game.view.bam_steps[0].text, ("Quake", "Ronin"))


def test_a_game_that_ended_no_turn_has_no_rounds_in_history(game):
    game.load(*campaign("Cyclops", "Namor"), {"do": "end_turn"}, {"do": "win"})
    assert [each.rounds for each in game.script.table.summary.games] == [0, 1]
