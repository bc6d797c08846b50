from tests.games.united.playing import RING, campaign, single


def train(game, hero, times=1):
    for _ in range(times):
        game("train", hero=hero)
        game("keep", hero=hero, card=game.view.training.offered[0])


def test_the_other_card_goes_to_the_bottom_and_the_draw_is_one_undo(game):
    game.load(*campaign("Namor"))
    game("train", hero="Quake")
    first = game.view.training.offered
    game("keep", hero="Quake", card=first[0])
    assert game.script.table.state.battle.training.deck[-1] == first[1]
    game("undo")
    assert game.view.training.deck == 16
    game("train", hero="Quake")
    assert game.view.training.offered == first


def test_the_last_card_is_drawn_before_the_discards_are_shuffled(game):
    game.load(single("Nemesis"))
    train(game, "Quake", 15)
    (last,) = game.view.training.deck_cards
    used = game.view.training.held["Quake"][:3]
    for card in used:
        game("use_training", hero="Quake", card=card)
    assert game.refused("train", hero="Ronin", drawn=list(used[:2])).forcible
    assert "shuffled" in game("train", hero="Ronin")
    seen = game.view.training
    assert (seen.offered[0], seen.offered[1] in used, seen.deck, seen.discard) == (last, True, 2, 0)


def test_one_card_in_all_is_kept_and_none_is_refused(game):
    game.load(single("Nemesis"))
    train(game, "Quake", 15)
    game("train", hero="Ronin")
    game("end_turn")
    assert len(game.view.training.held["Ronin"]) == 1
    assert game.refused("train", hero="Ronin", force=True).message == game.view.training.unavailable


def test_an_open_draw_outlasts_the_turn_but_gives_way_to_a_bam(game):
    game.load(single("Nemesis"), {"do": "train", "hero": "Quake", "drawn": [1, 2]}, {"do": "end_turn"})
    assert game.view.question == "training"
    game("bam")
    assert game.view.question == "bam"
    game("keep", hero="Quake", card=2)
    assert (game.view.training.deck, game.view.training.held["Quake"]) == (15, (2,))


def test_an_open_draw_goes_back_when_another_hero_trains(game):
    game.load(single("Nemesis"), {"do": "train", "hero": "Quake"})
    offered = game.view.training.offered
    assert "back on top" in game("train", hero="Ronin")
    assert (game.view.training.deck, game.view.training.offered) == (14, offered)


def test_the_board_only_warns_but_the_location_is_needed(game):
    game.load(single("Nemesis"), {"do": "move", "hero": "Quake", "location": "Avalon"})
    assert "not at Camp Hammond" in game("train", hero="Quake")
    game.load(single("Nemesis", locations=["Krakoa", *RING[1:]]))
    assert game.refused("train", hero="Quake").rule == "camp-hammond"


def test_names_are_remembered(game):
    game.load(single("Nemesis"), {"do": "fact", "key": "training/3", "value": "Drill"}, *campaign("Magik"))
    assert "Drill and Card 4" in game("train", hero="Quake", drawn=[3, 4])
