"""The packs' open questions with their one-tap answers, and what they add to a view."""

import pytest

from tests.games.united.playing import RING, TEAMS, TRACK, VULNERABLE, campaign, single

NO_CAMP = ["Hala", *RING[1:]]


def asked(game):
    question = game.script.table.to_do[-1]
    assert question.key == f"question/{game.view.question}"
    return {answer.label: answer.move for answer in question.answers}


def token(kind, team=None):
    return {"do": "token", "kind": kind, **({"team": team} if team else {})}


def test_the_other_dna_token_is_offered_only_just_after_the_ko(game):
    game.load(single("Dark Beast", dna=TRACK), token("rescued"), token("defeated"), {"do": "ko", "hero": "Quake"})
    assert (list(asked(game)), game.view.dna_track.must_choose) == (["Take the bottom one"], False)
    game.load(asked(game)["Take the bottom one"])
    assert (game.view.dna[0], game.view.dna_track.choices, game.view.question) == ((True, False), {}, "")
    game.load(token("rescued"), {"do": "ko", "hero": "Ronin"}, {"do": "delay"})
    assert game.view.question == ""


def test_a_shared_dna_token_is_asked_about_until_it_is_answered(game):
    track = [["cleared"], ["rescued", "defeated"]]
    game.load(single("Dark Beast", dna=track, **TEAMS), token("cleared", "Blue"), {"do": "ko", "hero": "Quake"})
    game("delay")
    assert (list(asked(game)), game.view.dna_track.must_choose) == (["Shared", "Leave it"], True)
    assert "shared or none" in game.refused("choose_dna", slot="top").message
    assert game("choose_dna", slot="none") == "The DNA track keeps its tokens."
    assert (game.view.dna[0], game.view.question) == ((True,), "")


def test_an_effect_takes_a_dna_token_from_one_team_and_leaves_the_others_completion(game):
    game.load(single("Dark Beast", dna=TRACK[:1], **TEAMS), token("defeated", "Blue"), token("rescued", "Gold"))
    game("remove_token", team="Gold", force=True)
    assert (game.view.dna[0], game.view.vulnerable) == ((True, False), {"Blue": True, "Gold": False})


def test_a_reworded_ko_leaves_the_dna_track_alone_and_the_gene_pool_can_be_corrected(game):
    game.load(single("Dark Beast"), {"do": "fact", "key": "ko/Dark Beast", "value": "Ours"}, token("rescued"))
    assert game("ko", hero="Quake").endswith("Resolve the KO: Ours")
    game("correct", key="gene_pool", to=4)
    assert (game.view.dna[0], game.view.gene_pool, game.view.numbers[0].now) == ((False, True), 4, 4)


def test_the_skrulls_question_and_their_crisis_count(game):
    game.load(single("Skrulls", mode="super-villain"), VULNERABLE)
    assert "holds 1 Crisis token." in game("gain_health", super_villain_card=True)
    game("hit", figure=2, amount=3)
    assert (game.view.about_to_fall, list(asked(game))) == ("Skrull 2", ["Spend 1 Crisis", "Let it fall"])
    assert [(each.title, each.now) for each in game.view.numbers] == [("Crisis", 1)]
    game("correct", key="villain_health/2", by=1)
    assert game.view.about_to_fall is None
    game("hit", figure=2, amount=4)
    assert "4 health: 1 Crisis token spent, 0 left" in game("save_skrull")
    game.load(single("Skrulls"))
    assert game.view.numbers == ()


def test_drawn_training_cards_are_offered_with_their_effects_to_their_hero_alone(game):
    effect = {"do": "fact", "key": "training-effect/1", "value": "Move twice"}
    game.load(single("Nemesis"), effect, {"do": "train", "hero": "Quake", "drawn": [1, 2]})
    assert (list(asked(game)), game.script.table.to_do[-1].detail) == (["Card 1", "Card 2"], "Card 1: Move twice.")
    assert "has not drawn" in game.refused("keep", hero="Ronin", card=1).message
    game.load(asked(game)["Card 1"])
    assert game("use_training", hero="Quake", card=1).endswith("Move twice")


def test_swapping_camp_hammond_brings_its_deck_and_takes_it_away_only_while_unused(game):
    def swap(old, new):
        game("swap_location", location=old, new_location=new)
        return game.view.training.in_play

    game.load(single("Nemesis", locations=NO_CAMP))
    assert [swap("Hala", "Camp Hammond"), swap("Avalon", "Kyln"), swap("Camp Hammond", "Hala")] == [True, True, False]
    assert "Check the board" not in game("train", hero="Quake", kept=1, force=True)
    assert [swap("Hala", "Camp Hammond"), swap("Camp Hammond", "Hala")] == [True, True]


def test_without_the_ring_training_against_dark_beast_raises_no_doubt(game):
    game.load(single("Dark Beast", villain_start="Avalon"), {"do": "end_turn"})
    assert "Check the board" not in game("train", hero="Quake", kept=1)


def test_veranke_says_what_still_protects_her(game):
    game.load(single("Queen Veranke"))
    assert game.view.teams[0].needs == "Clear Threats and 1 more mission"
    game("token", 9, kind="rescued")
    assert game.view.teams[0].needs == "Clear Threats"


def test_the_random_card_is_one_tap_and_armour_shows_only_while_it_is_on(game):
    game.load(*campaign("Colossus", "Emma Frost"), {"do": "crisis", "hero": "Quake"}, {"do": "end_turn"})
    assert game.view.conditions == ()
    game.load(asked(game)["1"], {"do": "bam", "whole": True})
    assert (game.view.seats[0].crisis, game.view.conditions) == (0, ("Armour",))


def test_the_players_own_phoenix_force_is_asked_for_and_takes_their_words(game):
    game.load(*campaign("Cyclops", "Namor", own_deal=True))
    assert game.view.forces_to_mark == 1
    assert game("phoenix_force", locations=["Queens"]) == "Phoenix Force at Queens."
    assert (game.view.forces_to_mark, "3 Wild" in game.view.threats[2].text) == (0, True)
    game("fact", key="phoenix-force", value="Ours")
    assert game.view.threats[2].text == "Ours"


def test_only_the_swap_that_stands_is_left_to_do(game):
    game.load(*campaign("Cyclops", "Namor", own_deal=True), {"do": "phoenix_force", "locations": ["Camp Hammond"]})
    game.load({"do": "villain_start", "location": "Times Square"}, {"do": "villain_start", "location": "Genosha"})
    assert game.to_do()[1:] == ["Swap the Threats at Camp Hammond and Avalon"]


@pytest.mark.parametrize(("mode", "tokens", "total"), [("standard", "", ""), ("super-villain", "4", "6 − 2×1 + 2×0")])
def test_a_campaign_counts_its_games_and_action_tokens(game, mode, tokens, total):
    game.load(*campaign("Cyclops", mode=mode), {"do": "win"})
    table = game.script.table
    assert ([each.defeated for each in game.view.choices], game.view.action_tokens_sum) == ([True, *[False] * 4], total)
    assert (game.view.games[0].locations, table.summary.status) == (tuple(RING), "between")
    assert [figure.value for figure in table.game.display(table.state).figures][:1] == ["1"]
    assert "begin one first" in game.refused("end_turn").message
    game.load(campaign("Namor")[1])
    assert (table.game.chapter(table.state), game.view.choices) == (("Game 2: Namor", "Round 1"), ())
    assert "".join(step.text.split()[2] for step in game.view.setup if step.text.startswith("Heroes share")) == tokens
    assert "already in play" in game.refused("begin", villain="Magik", heroes=["Quake", "Ronin"]).message
