"""Solo and Challenges."""

import pytest

from assistant.games.united.chronicle import CHRONICLE
from tests.games.united.playing import RING, TRACK, new

THREE = ["Quake", "Ronin", "Storm"]


def solo(villain, **more):
    """It does not ask for content: the mode does."""
    line = new(villain, **{"heroes": THREE, "mode": "solo", **more})
    del line["content"]
    return line


def phoenix(villain, **more):
    begin = {"do": "begin", "villain": villain, "heroes": THREE, "locations": RING}
    return {"do": "new", "game": "phoenix-five", "seed": 1, "mode": "solo", **more}, begin


def refusal(game, line):
    game.load(new("Loki"))
    return game.refused(line.pop("do"), **line).message


@pytest.mark.parametrize("villain", ["Ultron", "Skrulls"])
def test_any_hero_plays_next_and_the_villain_still_comes_when_due(game, villain):
    game.load(solo(villain))
    turns = [game("end_turn", next=hero) and game.view.turn for hero in ("Storm", "Storm", "Quake", "Ronin", "Ronin")]
    assert (turns, game.view.master_plan) == (["Storm", "Storm", "Quake", "villain", "Ronin"], 10)


def test_solo_has_three_heroes_their_health_and_one_pool_of_tokens(game):
    assert "takes 3 heroes" in refusal(game, solo("Ultron", heroes=THREE[:2]))
    game.load(solo("Ultron", players=["Ana"]), {"do": "action_token", "hero": "Storm", "amount": 2})
    game("action_token", hero="Ronin", amount=-1)
    assert game.view.villain_health == 8
    assert {(hero.player, hero.tokens["wild"]) for hero in game.view.seats} == {("Ana", 1)}


def test_the_third_mission_and_dark_beasts_one_draw_three(game):
    game.load(solo("Ultron"), {"do": "end_turn"})
    for kind, times in (("rescued", 9), ("defeated", 9), ("cleared", 4)):
        game("token", times, kind=kind)
    assert "Draw 3 cards" in game.to_do()
    game.load(solo("Dark Beast", dna=TRACK), *({"do": "token", "kind": kind} for column in TRACK for kind in column))
    assert "Draw 3 cards" in game.to_do()


def test_the_first_ko_loses_unless_the_easier_rule_lays_all_three_down_for_one_bam(game):
    game.load(solo("Red Skull"), {"do": "ko", "hero": "Ronin"})
    assert game.view.status == "lost"
    game.load(solo("Red Skull", solo_knockouts=1), {"do": "ko", "hero": "Ronin"})
    assert ([hero.down for hero in game.view.seats], game.view.numbers[0].now) == ([True] * 3, 2)
    assert "up to 6 cards" in game.script.table.to_do[-1].detail
    game("end_turn", next="Quake")
    assert not any(hero.down for hero in game.view.seats)
    game("ko", hero="Storm")
    assert game.view.status == "lost"


def test_against_a_super_villain_the_second_ko_loses(game):
    game.load(solo("Ultron", mode="super-villain", solo=True, super_villain="Bo"))
    assert "Take 2 Wild; keep 3 of 6 Super Hero cards" in [step.text for step in game.view.setup]
    game.load({"do": "ko", "hero": "Quake"}, {"do": "end_turn"}, {"do": "ko", "hero": "Quake"})
    assert (game.view.winners, game.script.table.summary.games[0].mode) == (("Bo",), "Super Villain, Solo")


def test_magik_banishes_nobody_in_solo_and_her_ko_rule_replaces_the_bam(game):
    game.load(*phoenix("Magik", solo_knockouts=2), {"do": "ko", "hero": "Quake"})
    assert (game.view.banished, game.view.master_plan, game.view.bam) == ((), 10, None)


def test_challenges_give_steps_and_reminders_and_go_into_history(game):
    game.load(new("Ultron", challenges=["takeover", "Moderate Challenge"]))
    assert [step.text.split(":")[0] for step in game.view.setup if step.rule == "challenges"] == [
        "Moderate",
        "Takeover",
    ]
    assert "Takeover" in game("overflow")
    game("win")
    (record,) = game.script.table.summary.games
    assert (record.mode, record.difficulty) == ("Standard + Moderate + Takeover", "Moderate")
    game.load(*phoenix("Namor", challenges=["Hard"]), {"do": "win"})
    assert game.script.table.summary.games[0].mode == "Phoenix Five campaign, Solo + Hard"
    game.load(*CHRONICLE.again(game.script.table.summary.games[0], ()))
    assert (game.view.standalone, game.view.solo, game.view.challenges) == (True, True, ("Hard",))


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"challenges": ["Moderate", "Hard"]}, "cannot be combined"),
        ({"challenges": ["Plan B"], "mode": "super-villain"}, "Super Villain mode"),
        ({"challenges": ["Traitor"], "mode": "solo", "heroes": THREE}, "Solo mode"),
        ({"challenges": ["Easy"]}, "Challenge"),
        ({"solo_knockouts": 1}, "belongs to the solo mode"),
    ],
)
def test_what_does_not_go_together_is_refused(game, more, words):
    assert words in refusal(game, new("Ultron", **more))
