"""The cards of Green Goblin, The Wrecking Crew, Kang, The Hood and MojoMania that change a number on the board."""

import pytest

from tests.games.champions.playing import in_play, new_line, said


@pytest.fixture
def game(group):
    def start(scenario, *cards, **arguments):
        seats = new_line()["players"]
        group("new", game="champions-scenario", seed=1, scenario=scenario, players=seats, **arguments)
        for name in cards:
            group("add", card=name, force=True)
        return group("form", player="Ana", form="hero")

    return start


def villain(game, field):
    return game.board["villain"][field]


def ratings(game):
    return next(each["count"] for each in game.board["tracked"] if each["key"] == "challengers")


def test_the_goblins_attachments_and_nation(game):
    table = game("mutagen_formula", "Goblin Nation", "Hysteria", "Pumpkin Bombs", "Tombstone")
    assert [in_play(table, name)["attack"] for name in ("Goblin Thrall", "Tombstone")] == [2, 3]
    assert "ATK 2 + 1 Goblin Nation + 2 boosts" in said(table("villain_phase"))
    assert "take 2 indirect damage" in said(table("activate", amount=0))
    assert in_play(table, "Pumpkin Bombs") is None


def test_the_crews_attachments_find_their_owners(game):
    table = game("the_wrecking_crew", "Ball and Chain", "Wrecker’s Command", "Distracting Taunts")
    assert (in_play(table, "Thunderball")["attack"], table.left("Piledriver"), villain(table, "attack_now")) == (
        2,
        25,
        2,
    )
    table("villain_phase")("activate", amount=0)("activate", amount=1)
    assert [table.left(name) for name in ("Day of Reckoning", "Thunderstruck")] == [8, 7]
    table("end_round")("threat", card="Thunderstruck", amount=1)("threat", card="Day of Reckoning", amount=-5)
    assert table("villain_phase")("activate", amount=0)("activate", amount=0).board["scheme"]["threat"] == 3
    assert table("clear", card="Distracting Taunts", how="discarded").left("Piledriver") == 22


@pytest.mark.parametrize("active", [False, True])
def test_piledriver_falls_once_with_his_taunts(game, active):
    table = game("the_wrecking_crew", "Distracting Taunts")
    if active:
        table("act", action="active:2")
    table("damage", card="Piledriver", amount=25)
    assert (in_play(table, "Distracting Taunts"), villain(table, "hit_points")) == (None, 28)
    assert said(table).count("Clear away Piledriver") == 1


def test_kangs_weapon_lasts_one_attack(game):
    table = game("the_once_and_future_kang", "Future Weapon")
    assert villain(table, "attack_now") == 4
    assert "stunned" in said(table("villain_phase")("activate", amount=1))
    assert villain(table, "attack_now") == 2


def test_one_setting_at_a_time_from_any_box(game):
    table = game("the_hood", "Genosha", "Armored Guard", "Back-Alley Enclave")
    assert (in_play(table, "Genosha"), villain(table, "attack_now"), in_play(table, "Armored Guard")["attack"]) == (
        None,
        2,
        2,
    )
    table("add", card="Secret Lair")
    assert (villain(table, "attack_now"), table.board["phase_threat"]) == (1, 4)
    assert table("add", card="Genosha", force=True).board["phase_threat"] == 2


def test_the_armory_adds_hit_points_to_minions_only(game):
    table = game("the_hood", "Tech Gauntlets", "Armored Guard")
    assert villain(table, "attack_now") == 1
    assert table("add", card="Holoshield Generator", host="Armored Guard").left("Armored Guard") == 7


def test_foul_play_and_a_grimm_trick_are_recalled(game):
    table = game("the_hood", "Unbridled Ambition", "Established Dominance", "Corrosive Egg Bomb")
    assert "Everyone: resolve Foul Play" in said(table("villain_phase"))
    table("activate", amount=0)
    assert "Ana: resolve Foul Play" in said(table)
    assert "3 indirect damage" in said(table)
    assert in_play(table, "Corrosive Egg Bomb") is None


def test_retaliate_from_top_talent_and_confusion(game):
    table = game("the_hood", "Top Talent", "Mandrill", "24067")("status", player="Bo", status="confused")
    assert (villain(table, "traits"), in_play(table, "Mandrill")["traits"]) == (["retaliate 1"], ["retaliate 1"])
    assert "retaliate 2" in in_play(table, "Piledriver")["traits"]


def test_magogs_conditions_and_the_crowd_win_ratings(game):
    table = game("magog", "Surge of Aggression")("damage", amount=20)
    assert (ratings(table), villain(table, "attack_now")) == (8, 2)
    assert (
        table("count", counter="champion", amount=10)("add", card="Pump Up the Crowd").left("Pump Up the Crowd") == 10
    )
    assert ratings(table("clear", card="Pump Up the Crowd")) == 10


def test_spirals_swords_shows_and_escape(game):
    table = game("spiral", "Spiral’s Swords", "The Mojo Files", "Mojo Runner", "Cultist")
    assert "Put The Mojo Files under the show deck" in said(table)
    assert "Discard The Mojo Files" not in said(table)
    assert in_play(table, "Cultist")["statuses"] == ["tough"]
    assert "cornered" in table.refused("status", status="stunned").message
    table("act", action="corner")("count", card="Spiral’s Swords", amount=-1)
    assert villain(table, "attack_now") == 3


def test_mojos_tail_and_cover_take_his_damage(game):
    table = game("mojo", "Undercover Mojo", "Stinger Tail")("damage", amount=6)("damage", amount=4)
    assert (in_play(table, "Stinger Tail"), table.left("Undercover Mojo"), villain(table, "hit_points")) == (
        None,
        2,
        32,
    )
    assert "discard 3 encounter cards" in said(table)


def test_the_wheel_waits_for_the_villain_phase_and_paparazzi_pay_out(game):
    table = game("mojo", "Paparazzi")("count", card="Paparazzi", amount=-4)("act", action="deck-out")
    assert "random set’s Show" in said(table("villain_phase"))
    assert table.board["scheme"]["threat"] == 20 + 6 + 3
    assert "random set’s Show" not in said(table("end_round")("villain_phase"))


def test_genre_cards_reach_minions_and_obligations(game):
    table = game("magog", "Mojo in the Middle", "Growing Pains", "ICE-Teroid M", "Cultist")
    assert (table.board["phase_threat"], in_play(table, "Cultist")["traits"]) == (5, ["guard", "patrol"])
    assert table("add", card="Dead or Alive", host="Cultist", force=True).left("Cultist") == 10
    assert "find a minion" in said(table("villain_phase")("end_round"))


@pytest.mark.parametrize("scenario", ["spiral", "mojo"])
def test_the_first_show_is_asked_for_until_it_is_added(game, scenario):
    table = game(scenario)
    assert "Add the Show" in said(table)
    assert "Add the Show" not in said(table("add", card="The Mojo Files", force=True))


def test_top_talent_knows_an_elite_minion_of_any_box(game):
    table = game("the_hood", "Top Talent", "Sandman", "Shocker")
    assert ["retaliate 1" in in_play(table, name)["traits"] for name in ("Sandman", "Shocker")] == [True, False]


def test_an_attachment_stops_asking_for_a_minion_once_it_has_one(game):
    table = game("the_hood", "Jetpack", "Shocker")
    assert "add the minion first" in said(table)
    assert "add the minion first" not in said(table("add", card="Jetpack", host="Shocker"))


def test_threat_that_the_board_places_is_not_asked_for(game):
    table = game("the_wrecking_crew", "Wrecker’s Command")("villain_phase")("activate", amount=0)("activate", amount=1)
    assert (table.left("Thunderstruck"), "1 threat" in said(table)) == (7, False)


def test_an_attachment_for_a_minion_does_not_offer_the_villain(app):
    seats = new_line()["players"]
    first = {"do": "new", "game": "champions-scenario", "seed": 1, "scenario": "the_hood", "players": seats}
    app.load(first, {"do": "add", "card": "Shocker"})
    app.shell.go("board")
    app.click("Add a side scheme")
    app.click("Tech Gauntlets")
    assert app.shows("Which minion gets Tech Gauntlets?")
    app.click("Shocker")
    assert [each.left for each in app.table.view.board.cards if each.id == "Shocker"] == [8]


@pytest.mark.parametrize(("taken", "rated"), [("0", 0), ("2", 1)])
def test_a_quickstrike_that_hurts_wins_the_champion_a_rating(game, taken, rated):
    table = game("magog", "The Mojo Files")("add", card="Surprise Contender", player="Ana").answer(taken)
    assert next(each["count"] for each in table.board["tracked"] if each["key"] == "champion") == rated


def test_what_follows_a_quickstrike_outlasts_its_answer(game):
    table = game("the_hood")("add", card="Griffin", player="Ana").answer("3")
    assert "stun whoever it damaged" in said(table)


def test_retaliate_from_several_cards_adds_up(game):
    table = game("the_hood", "Top Talent", "Sewer Tunnels", "Piledriver")
    table("add", card="Holoshield Generator", host="Piledriver")
    assert (villain(table, "traits"), in_play(table, "Piledriver")["traits"]) == (
        ["retaliate 2"],
        ["retaliate 5", "villainous"],
    )
