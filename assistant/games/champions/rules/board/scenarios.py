"""Finding a table's board, and putting it back."""

from collections.abc import Callable
from typing import cast

from assistant.core.dice import Dice
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.games.champions.rules.board.activations import finish_activations
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.encounter_sets import setup_cards
from assistant.games.champions.rules.facts import Scenario
from assistant.games.champions.rules.pack import pack_of, rules_of
from assistant.games.champions.rules.state import GameState, S


def scene_type(scenario: Scenario) -> type[Scene]:
    return pack_of(scenario.box).scenes.get(scenario.id, PrintedScene)


def scene_of(campaign: GameState, play: Play | None = None) -> Scene:
    """The board of the game in play. Until someone moves on it, it is laid out afresh from the log."""
    scene = scene_type(campaign.scenario)(campaign, Play(Dice(0)))
    if campaign.board is None:
        scene.open()
        for card in setup_cards(campaign, scene.attempt):
            if not scene.has(card.code):
                scene.reveal(card, scene.board.first_player)
        rules_of(campaign).open_board(campaign, scene)
    scene.play = play or scene.play
    return scene


def settled(scene: Scene) -> GameState:
    """The campaign with the scene's board, saying so if its numbers have just decided the game."""
    finish_activations(scene)
    outcome = scene.outcome()
    if outcome and outcome != scene_of(scene.campaign).outcome():
        scene.play.note(f"{outcome.reason}: the scenario is {outcome.result}.", scene.scenario.rule)
    return scene.campaign.but(board=scene.board.but(last_draw=None))


def changed_board(state: S, play: Play, change: Callable[[Scene], None]) -> S:
    scene = scene_of(state, play)
    change(scene)
    return cast("S", settled(scene))


answer_moved_names(__name__)
