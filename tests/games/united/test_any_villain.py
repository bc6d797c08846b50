"""The dashboards of the other boxes, their Henchmen and Locations, and entering one's own."""

from random import Random

import pytest

from assistant.core.content import NEWEST
from assistant.core.glossary import article
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.night import Night, Victory, draw
from tests.games.united.playing import RING, TEAMS, VULNERABLE, new
from tests.games.united.test_properties import play_randomly

KNOWN = [name for name in catalogue.names("villains") if "readings" in catalogue.dashboard(name, NEWEST)]
AT_GENOSHA = {"do": "move", "hero": "Quake", "location": "Genosha"}


def counter(game):
    return {each.title: each.now for each in game.view.numbers}


def lay(game, card, location):
    game("threat", location=location, card=game.view.threat_names.index(card) + 1)


def without_threats(game):
    game.load(*({"do": "threat", "location": place, "cleared": True} for place in RING))


@pytest.mark.parametrize("mode", ["standard", "super-villain", "team-vs-team", "solo"])
def test_every_villain_starts_and_plays_in_every_mode_that_it_allows(script, mode):
    rng = Random(mode)
    for villain in catalogue.names("villains"):
        if mode != "super-villain" or catalogue.dashboard(villain, NEWEST).get("super_villain") != {}:
            heroes = ["Quake", "Ronin", "Storm", "Beast"][: 3 if mode == "solo" else rng.randint(2, 4)]
            first = new(villain, mode=mode, heroes=heroes, mirror=rng.random() < 0.6, seed=rng.randrange(999))
            play_randomly(script, rng, first, 8 if villain in KNOWN else 1)


def test_every_dashboard_resolves_its_bam_overflow_and_ko_with_rules_that_exist(game):
    assert len(KNOWN) == 70
    for number, villain in enumerate(KNOWN):
        game.load(new(villain, mirror=number % 2 == 0))
        for move in ({"do": "bam"}, {"do": "ko", "hero": "Ronin"}, {"do": "overflow", "location": "Camp Hammond"}):
            if game.view.status == "playing":
                game.load(move)
                assert all(article("united", each.rule) for each in game.script.table.to_do)


def test_a_script_without_content_gets_the_base_rules(game):
    game.load(new("Red Skull", content=0))
    game("bam")
    assert (game.view.numbers, game.view.villain_health, game.view.threats[0].slots) == ((), None, 0)


def test_red_skulls_bam_names_its_victims_and_raises_fear_and_a_ko_leaves_the_henchmen_out(game):
    game.load(new("Red Skull", mirror=True), AT_GENOSHA)
    without_threats(game)
    lay(game, "Crossbones", "Camp Hammond")
    game("bam")
    assert (game.to_do(), counter(game)) == (["Quake: take 1 damage", "Deal 2 damage to Ronin"], {"Fear": 2})
    assert "Crossbones" not in game("ko", hero="Quake")
    assert counter(game) == {"Fear": 4}


def test_a_reworded_plot_no_longer_ends_the_game(game):
    game.load(new("Red Skull"), {"do": "fact", "key": "plot/Red Skull", "value": "Fear reaches 25"})
    game("count", counter="fear", amount=22)
    assert game.view.status == "playing"


def test_a_henchman_falls_to_its_health_and_gives_a_token(game):
    game.load(new("Red Skull"))
    lay(game, "Crossbones", "Queens")
    assert "2 health left" in game("hit_henchman", location="Queens", amount=4)
    game("hit_henchman", location="Queens", amount=2)
    assert game.view.missions["Clear Threats"] == 1
    assert "no Henchman" in game.refused("hit_henchman", location="Queens").message


def test_a_henchman_at_dark_beast_laboratory_takes_one_more_blow(game):
    lab = "Dark Beast Laboratory"
    game.load(new("Red Skull", locations=[lab, "Avalon", "Queens", "Genosha", "Central Park", "Times Square"]))
    lay(game, "Crossbones", lab)
    game.load({"do": "mirror"}, {"do": "end_turn"})
    here = game.script.table.to_do[-1]
    assert here.text == "Crossbones is here, with 7 health"
    assert here.detail.endswith("Dark Beast Laboratory gave it 1 more health.")
    assert "1 health left" in game("hit_henchman", location=lab, amount=6)
    game("hit_henchman", location=lab)
    assert game.view.missions["Clear Threats"] == 1


def test_avalanche_has_two_health_more_than_there_are_heroes(game):
    game.load(new("Mystique", heroes=["Quake", "Ronin", "Storm", "Beast"]))
    assert [each.health for each in game.view.threats if each.name == "Avalanche"] == [6]


def test_taskmaster_is_safe_while_a_location_has_crisis(game):
    game.load(new("Taskmaster", mirror=True), VULNERABLE, {"do": "bam"})
    assert "Crisis at Genosha" in game.refused("hit").message
    assert game.view.shielded_by == "Crisis on the ring"
    game.load({"do": "crisis", "location": "Genosha", "amount": -1}, {"do": "hit"})
    assert game.view.villain_health == 1


@pytest.mark.parametrize(("heroes", "hunts"), [(["Quake", "Ronin"], 4), (["Quake", "Ronin", "Storm"], 3)])
def test_sabretooth_wins_when_the_hunted_token_comes_back(game, heroes, hunts):
    game.load(new("Sabretooth", heroes=heroes), {"do": "end_turn", "next": "Ronin"})
    for hunt in range(hunts):
        hunted = heroes[(1 + hunt) % len(heroes)]
        assert [hero.name for hero in game.view.seats if "Hunted" in hero.holds] == [hunted]
        game("ko", hero=hunted, force=True)
    assert (game.view.status, game.view.master_plan) == ("lost", 11)


def test_sabretooth_must_pick_the_hunted_hero(game):
    game.load(new("Sabretooth", mirror=True), {"do": "move", "location": "Camp Hammond"}, {"do": "bam"})
    assert (game.to_do()[-1], game.view.question) == ("Quake: take 2 damage", "")


def test_use_cerebro_replaces_rescue_civilians_and_magneto_plays_on_one_side(game):
    game.load(new("Magneto"))
    assert list(game.view.missions) == ["Defeat Thugs", "Use Cerebro", "Clear Threats"]
    assert "Use Cerebro replaces Rescue Civilians" in game("token", kind="rescued")
    both = new("Magneto", heroes=["Magneto", "Storm"])
    assert "both a hero and the villain" in game.refused(both.pop("do"), **both).message


def test_each_sibling_has_their_own_health_and_acts_when_defeated(game):
    game.load(new("Scarlet Witch & Quicksilver"), VULNERABLE, {"do": "hit", "figure": 1, "amount": 2})
    assert ([each.health for each in game.view.figures], game.view.bam_figures) == ([0, 3], (1, 2))


def test_dormammu_is_outlasted_and_deadpool_refills(game):
    game.load(new("Dormammu"))
    assert game.view.master_plan == 9
    game.load({"do": "correct", "key": "master_plan", "to": 0}, {"do": "end_turn"})
    assert game.view.status == "won"
    game.load(new("Deadpool"), {"do": "hit", "amount": 4})
    assert (game.view.villain_health, game.view.hero_turns_left) == (4, 3)


def test_a_villains_own_locations_are_drawn_and_placed(game):
    game.load(new("Morlun", locations=[], villain_start=None))
    assert (game.view.figures[0].location, game.view.seats[0].location) == ("Loomworld", "Sims Tower")
    game.load(new("Doctor Doom", locations=[], villain_start=None))
    assert [each.location for each in game.view.threats if each.cleared] == ["Latveria"]


def test_a_location_offers_its_effect_once_its_threat_is_gone_and_once_a_turn(game):
    game.load(new("Taskmaster", mirror=True), {"do": "end_turn"}, AT_GENOSHA)
    assert not any("Genosha" in text for text in game.to_do())
    game("token", kind="cleared")
    assert game.to_do()[-1] == "End here: you may use Genosha"
    game("use_location", take="rescued")
    assert game.view.missions["Rescue Civilians"] == 1
    assert game.refused("use_location", take="rescued").rule == "location-effects"


def test_an_entered_bam_names_its_victims_and_moves_an_entered_counter(game):
    effects = [{"gives": "crisis", "opposite": "one"}, {"gives": "counter", "counter": "Doom", "amount": 2}]
    values = {"bam-effects/Nemesis": effects, "counters/Nemesis": [{"name": "Doom", "limit": 4}]}
    game.load(new("Nemesis", mirror=True), {"do": "enter_facts", "values": values}, {"do": "bam"})
    game("choose_hero", hero="Ronin")
    assert (game.to_do(), game.view.bam_steps[0].text) == (
        ["Ronin: take 1 Crisis"],
        "1 Crisis to one hero opposite. Doom +2.",
    )
    game("bam")
    assert game.view.ending == "The heroes lose: Doom reached 4."


def test_one_bad_fact_keeps_none(game):
    game.load(new("Nemesis"))
    values = {"plot/Nemesis": "Words", "bam-effects/Nemesis": [{"gives": "damage"}]}
    assert "reaches no hero" in game.refused("enter_facts", values=values).message
    assert game.view.entered == ()


def test_the_draw_keeps_locks_prefers_the_unbeaten_and_never_doubles_an_anti_hero():
    boxes, now = ["Marvel United X-Men"], Night("Magneto", ("Mystique", "Storm"), (), "standard", ())
    won = [Victory(name, (), "standard", level) for name in ("Sabretooth", "Magneto") for level in ("Standard", "Hard")]
    for seed in range(20):
        kept = draw(now, ["heroes"], boxes, 2, won, Random(seed))
        assert (kept.villain, kept.heroes) == ("Juggernaut", now.heroes)
        assert len({*kept.locations} & {*catalogue.names("locations", boxes)}) == 6
        against = draw(now, ["villain"], boxes, 4, won, Random(seed))
        assert (against.mode, len(against.heroes), "Magneto" in against.heroes) == ("super-villain", 3, False)
        assert against.challenges in (("Moderate",), ("Heroic",))


def test_dormammus_second_mission_shortens_his_deck_once(game):
    game.load(new("Dormammu"), {"do": "end_turn"})
    game("token", 4, kind="cleared")
    game("token", 10, kind="rescued")
    assert game.view.master_plan == 8


def test_a_shielding_threat_is_applied_on_a_mirrored_board_or_else_read_out(game):
    game.load(new("Scarlet Witch & Quicksilver", mirror=True), VULNERABLE, {"do": "hit", "figure": 2, "amount": 5})
    assert [each.health for each in game.view.figures] == [2, 1]
    game.load(new("Juggernaut"), VULNERABLE, {"do": "end_turn"})
    assert "Mind Avatar of Cyttorak when you deal damage" in game.to_do()


def test_the_view_names_the_threat_that_shields_a_villain_until_he_leaves_it(game):
    game.load(new("Loki", mirror=True), VULNERABLE)
    without_threats(game)
    lay(game, "Illusion", "Genosha")
    assert (game.view.shielded_by, game.refused("hit").forcible) == ("Illusion", True)
    game("move", location="Queens")
    assert game.view.shielded_by == ""


def test_a_counter_that_is_named_without_a_limit_keeps_ours(game):
    fact = {"do": "fact", "key": "counters/Vulture", "value": [{"name": "Spoils"}, {"name": "Own", "limit": 3}]}
    game.load(new("Vulture", heroes=["Quake", "Ronin", "Storm"]), fact)
    assert [(each.title, each.limit) for each in game.view.numbers] == [("Spoils", 7), ("Own", 3)]


def test_a_team_scores_the_damage_that_leaves_a_saved_villain_one_health(game):
    game.load(new("Bullseye", mirror=True, **TEAMS), {"do": "end_turn"})
    game("hit", amount=9, force=True)
    assert (game.view.villain_health, [team.damage for team in game.view.teams]) == (1, [4, 0])
