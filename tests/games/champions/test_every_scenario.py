"""Every scenario, in both modes, for 1 to 4 players: its starting numbers, a win and a loss, with nothing forced.

`printed_numbers.json` was taken from the card database, apart from the app's own facts. A villain is a name, flat and
per-player hit points, ATK and SCH. A main scheme is its flat and per-player start, and the same for its target.
"""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from assistant.core.content import NEWEST
from assistant.core.dice import Dice
from assistant.core.glossary import article
from assistant.core.referee import perform, read_move
from assistant.core.refusal import Refusal
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.facts import encounter_card, encounter_cards, known_scenarios
from assistant.games.champions.rules.hero_sets import hero_sets
from assistant.games.champions.rules.single import SINGLE_GAME
from tests.games.champions.playing import new_line

PRINTED = json.loads(Path(__file__).with_name("printed_numbers.json").read_bytes())
# What set-up itself adds, by scenario and mode: flat, and per player.
MORE_HIT_POINTS = {("klaw", True): (10, 0), ("god_of_lies", True): (0, 2)}
MORE_THREAT = {("black_widow", True): 2, ("mister_sinister", True): 2}
LEADERS = {"iron_man", "captain_marvel", "captain_america", "spider_woman", "she_hulk", "vision"}
ON_THE_WAY_TO_A_WIN = ("corner", "accuse", "mole:medical", "leave")


class Game:
    def __init__(self, scenario, expert_mode, players):
        self.state, self.dice = None, Dice(players)
        self("new", scenario=scenario, expert_mode=expert_mode, players=new_line(players)["players"])

    def __call__(self, do, **arguments):
        move = read_move(SINGLE_GAME, {"do": do, **arguments}).prepared()
        self.state, play = perform(SINGLE_GAME, self.state, move, self.dice)
        assert all(article("champions", note.rule) and "{" not in note.text for note in play.notes)
        self.scene = scene_of(self.state)

    def tries(self, do, **arguments):
        with suppress(Refusal):
            if not self.scene.outcome():
                self(do, **arguments)

    def next_phase(self):
        self.tries("end_round" if self.scene.board.villain_phase else "villain_phase")


def strive(game):
    for action in game.scene.actions():
        if action in ON_THE_WAY_TO_A_WIN:
            game.tries("act", action=action)
    for card in sorted(game.scene.board.cards, key=lambda card: card.kind):
        if card.kind in ("minion", "villain") and card.name != "Loki, God of Lies":
            game.tries("damage", card=card.id, amount=999)
        elif card.kind in ("side_scheme", "main_scheme") and card.name != "Worlds Collide":
            game.tries("threat", card=card.id, amount=-99)
    game.tries("threat", amount=-99)
    before = game.scene.board
    game.tries("damage", amount=999)
    if game.scene.board == before:
        game.next_phase()


def give_up(game):
    game.next_phase()
    game.tries("threat", amount=30)
    if game.scene.scenario.id == "juggernaut":  # His main scheme never ends the game.
        game.tries("take", amount=5)


def check_start(game, expert_mode, players):
    view, scenario = SINGLE_GAME.view(game.state), game.scene.scenario
    printed, key = PRINTED[scenario.id], (scenario.id, expert_mode)
    villains = [
        (name, flat + each * players, attack, scheme)
        for name, flat, each, attack, scheme in printed["expert" if expert_mode else "standard"]
    ]
    villain, (flat, each) = view.board.villain, MORE_HIT_POINTS.get(key, (0, 0))
    more = int(scenario.id == "escape_the_museum")  # He adds the main scheme's stage to both.
    dial = villain.hit_points - flat - each * players
    title = game.scene.stage.printed or villain.name
    assert (title, dial, villain.attack - more, villain.scheme - more) in villains
    for card in game.scene.of_kind("villain") if scenario.since else ():
        assert (card.name, card.left, card.attack, card.scheme) in villains
    start, start_each, target, target_each = printed["schemes"][view.board.scheme.name]
    start_each += MORE_THREAT.get(key, 0) + (2 if scenario.id in LEADERS and players > 1 else 0)
    start_each += scenario.id == "modok" and any(card.name == "Flying Upgrade" for card in view.board.attachments)
    target = villain.full if scenario.id == "apocalypse" else target + target_each * players
    assert (view.board.scheme.threat, view.board.scheme.target) == (start + start_each * players, target)
    steps = {step.id: f"{step.text} {step.detail}" for step in view.setup.steps}
    assert len(steps) == len(view.setup.steps)
    assert str(villain.hit_points) in steps["villain"]
    assert f"with {view.board.scheme.threat} threat" in steps["scheme"]
    assert "{" not in " ".join(steps.values()) + villain.reminder + view.board.scheme.reminder
    assert view.board.outcome is None


@pytest.mark.parametrize("scenario", PRINTED)
def test_it_starts_as_printed_and_can_be_won_and_lost(scenario):
    for expert_mode in (False, True):
        for players in range(1, 5):
            game = Game(scenario, expert_mode, players)
            check_start(game, expert_mode, players)
            start = game.state, game.scene
            for turn, result, move in ((strive, "won", "win"), (give_up, "lost", "lose")):
                game.state, game.scene = start
                for _ in range(30):
                    if not game.scene.outcome():
                        turn(game)
                outcome = game.scene.outcome()
                assert outcome and outcome.result == result, (expert_mode, players, outcome)
                ended, _ = perform(SINGLE_GAME, game.state, read_move(SINGLE_GAME, {"do": move}), game.dice)
                assert (ended.status, ended.record[0].reason) == (result, outcome.reason)


def test_the_list_is_whole():
    assert sorted(each.id for each in known_scenarios(NEWEST)) == sorted(PRINTED)
    assert len(PRINTED) == 59


def test_every_card_that_the_facts_name_is_known():
    cards = encounter_cards(NEWEST)
    named = {code for card in cards.values() for code in (*card.brings, *card.guarded_by)}
    named |= {stage.finds for each in known_scenarios(NEWEST) for stage in each.stages if stage.finds}
    named |= {card.code for each in hero_sets().values() for card in (each.obligation, *each.nemesis)}
    assert named - cards.keys() == set()
    assert encounter_card("01167").starts_with(3) == 4
