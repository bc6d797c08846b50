"""The numbers that the `correct` move can set, and the printed facts that players enter."""

from collections.abc import Callable
from typing import Any

from assistant.core.game import Fact, Value
from assistant.core.model import NUMBER_LIMIT, Count
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.champions.rules.board.cards import MINION_DETAILS_FACT, MINION_FACT, MinionDetails
from assistant.games.champions.rules.board.counters import COUNTER_NAMES
from assistant.games.champions.rules.board.layout import Target
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scenarios import changed_board, scene_of
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.players import HERO_FACT, HitPoints
from assistant.games.champions.rules.state import CardInPlay, S
from assistant.games.champions.rules.typed_scenario import SCENARIO_FACT, TypedScenario

Put = Callable[[Any, int, Play], Any]


def on_player(seat: int, field: str) -> Put:
    """Stores a number in a field of one player."""
    return lambda campaign, number, _play: campaign.with_player(seat, **{field: number})


def _on_board(change: Callable[[Scene, int], None]) -> Put:
    return lambda campaign, number, play: changed_board(campaign, play, lambda scene: change(scene, number))


def _left(target: Target) -> Put:
    return _on_board(lambda scene, number: scene.set_left(target, number))


def _field(field: str, target: Target = None) -> Put:
    if target is None:
        return _on_board(lambda scene, number: scene.change(**{field: number}))
    return _on_board(lambda scene, number: scene.put(target, **{field: number}))


def _on_card(card: CardInPlay) -> Put:
    return _on_board(lambda scene, number: scene.set_counters(card, number))


def _counter(key: str) -> Put:
    return _on_board(lambda scene, number: scene.set_count(key, number))


def _maximum(target: Target) -> Put:
    """Only the limit changes: hit points that a card adds are then healed, and those above a lower limit are lost."""

    def change(scene: Scene, number: int) -> None:
        scene.put(target, maximum=number, left=min(scene.at(target).left, number))

    return _on_board(change)


def _not_a_card(scene: Scene, kind: str, name: str) -> None:
    if any((card.kind, card.name) == (kind, name) for card in scene.board.cards):
        raise Refusal(f"{name} is on the board already, among the cards in play.", "active-villain")


def _villain_stage(scene: Scene, number: int) -> None:
    _not_a_card(scene, "villain", scene.stages[number - 1].name)
    scene.change(villain_stage=number - 1)
    scene.put(None, left=scene.full_hit_points, maximum=None)


def _scheme_stage(scene: Scene, number: int) -> None:
    _not_a_card(scene, "main_scheme", scene.scenario.schemes[number - 1].name)
    old = scene.board.scheme_stage
    scene.change(scheme_stage=number - 1, threat=scene.scenario.schemes[number - 1].starts_with(scene.players))
    if isinstance(scene, PrintedScene):
        scene.scheme_corrected(old)


def _board_values(scene: Scene) -> dict[str, Value[Any]]:
    board, villain = scene.board, scene.name(None)
    stages, schemes = len(scene.stages), len(scene.scenario.schemes)
    values: dict[str, Value[Any]] = {
        "villain_stage": Value(f"{villain}’s stage", board.villain_stage + 1, _on_board(_villain_stage), 1, stages),
        "scheme_stage": Value("Main scheme stage", board.scheme_stage + 1, _on_board(_scheme_stage), 1, schemes),
        "threat": Value("Main scheme threat", board.threat, _on_board(lambda each, number: each.set_threat(number))),
        "round": Value("Round", board.round, _field("round"), 1),
        "acceleration": Value(COUNTER_NAMES["acceleration"], board.acceleration, _field("acceleration")),
    }
    if scene.stage.hit_points:
        values["villain"] = Value(f"{villain}’s hit points", board.villain.left, _left(None))
        values["villain_maximum"] = Value(f"{villain}’s maximum", scene.maximum(None) or 0, _maximum(None), 1)
    for each in scene.tracked():
        if each.kind == "counter":
            highest = max(each.limit - 1, scene.count(each.key)) if each.limit else NUMBER_LIMIT
            values[each.key] = Value(each.title, scene.count(each.key), _counter(each.key), highest=highest)
    for seat, hero in enumerate(board.heroes):
        name = scene.name(seat)
        values[f"hero:{name}"] = Value(f"{name}’s hit points", hero.left, _left(seat))
        values[f"maximum:{name}"] = Value(f"{name}’s maximum", scene.maximum(seat) or 0, _maximum(seat), 1)
        values[f"counter:{name}"] = Value(f"{name}’s counter", hero.counter, _field("counter", seat))
        if scene.grows(seat):
            values[f"growth:{name}"] = Value(f"{name}’s growth counters", hero.growth, _field("growth", seat))
    for card in board.cards:
        put = _on_card(card) if card.kind in ("other", "attachment") else _left(card.id)
        values[f"card:{card.id}"] = Value(card.id, card.left, put)
        if most := scene.maximum(card.id):
            values[f"card_maximum:{card.id}"] = Value(f"{card.id}’s maximum", most, _maximum(card.id), 1)
    return values


def values(campaign: S) -> dict[str, Value[S]]:
    found = _board_values(scene_of(campaign)) if campaign.attempt else {}
    if campaign.standalone:
        return found
    found |= rules_of(campaign).values(campaign)
    for seat, player in enumerate(campaign.players):
        if campaign.expert_campaign:
            label, put = f"{player.name}’s logged hit points", on_player(seat, "carried")
            found[f"hit_points:{player.name}"] = Value(label, player.hit_points, put, 1, player.printed_hit_points)
    return found


def _reprinted(campaign: S, _play: Play) -> S:
    for seat, player in enumerate(campaign.players):
        if player.hero_code is None:
            printed = campaign.fact(HERO_FACT + player.hero, player.printed_hit_points)
            campaign = campaign.with_player(seat, printed_hit_points=printed)
    return campaign


def fact(key: str) -> Fact[Any] | None:
    if key.startswith(HERO_FACT):
        return Fact(f"Hit points of the hero {key.removeprefix(HERO_FACT)}", HitPoints, _reprinted)
    if key.startswith(SCENARIO_FACT):
        return Fact(f"Numbers of the scenario {key.removeprefix(SCENARIO_FACT)}", TypedScenario)
    if key.startswith(MINION_FACT):
        return Fact(f"Hit points of the minion {key.removeprefix(MINION_FACT)}", Count)
    if key.startswith(MINION_DETAILS_FACT):
        label = f"Other numbers and keywords of the minion {key.removeprefix(MINION_DETAILS_FACT)}"
        return Fact(label, MinionDetails, in_words=lambda value: MinionDetails.model_validate(value).in_words())
    return None
