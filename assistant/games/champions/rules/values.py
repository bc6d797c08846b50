"""The numbers that the `correct` move can set, and the printed facts that players enter."""

from collections.abc import Callable

from assistant.core.game import Fact, Value
from assistant.core.model import Count
from assistant.core.play import Play
from assistant.games.champions.rules.board.cards import MINION_FACT
from assistant.games.champions.rules.board.counters import COUNTER_NAMES
from assistant.games.champions.rules.board.scenarios import BARRAGE, scene_of, settled
from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.players import HERO_FACT, HitPoints
from assistant.games.champions.rules.state import Campaign

Put = Callable[[Campaign, int, Play], Campaign]


def _on_player(seat: int, field: str) -> Put:
    return lambda campaign, number, _play: campaign.with_player(seat, **{field: number})


def _on_board(change: Callable[[Scene, int], None]) -> Put:
    def put(campaign: Campaign, number: int, play: Play) -> Campaign:
        scene = scene_of(campaign, play)
        change(scene, number)
        return settled(scene)

    return put


def _left(target: Target) -> Put:
    return _on_board(lambda scene, number: scene.set_left(target, number))


def _field(field: str, target: Target = None) -> Put:
    if target is None:
        return _on_board(lambda scene, number: scene.change(**{field: number}))
    return _on_board(lambda scene, number: scene.put(target, **{field: number}))


def _villain_stage(scene: Scene, number: int) -> None:
    scene.change(villain_stage=number - 1)
    scene.put(None, left=scene.full_hit_points)


def _scheme_stage(scene: Scene, number: int) -> None:
    scene.change(scheme_stage=number - 1, threat=scene.scenario.schemes[number - 1].start * scene.players)


def _board_values(scene: Scene) -> dict[str, Value[Campaign]]:
    board, villain = scene.board, scene.scenario.villain
    schemes = len(scene.scenario.schemes)
    values = {
        "villain_stage": Value(f"{villain}’s stage", board.villain_stage + 1, _on_board(_villain_stage), 1, 2),
        "scheme_stage": Value("Main scheme stage", board.scheme_stage + 1, _on_board(_scheme_stage), 1, schemes),
        "threat": Value("Main scheme threat", board.threat, _on_board(lambda each, number: each.set_threat(number))),
        "round": Value("Round", board.round, _field("round"), 1),
        "acceleration": Value(COUNTER_NAMES["acceleration"], board.acceleration, _field("acceleration")),
    }
    if scene.stage.hit_points:
        values["villain"] = Value(f"{villain}’s hit points", board.villain.left, _left(None))
    if "barrage" in scene.counters:
        values["barrage"] = Value(COUNTER_NAMES["barrage"], board.barrage, _field("barrage"), highest=BARRAGE - 1)
    if "evasion" in scene.counters:
        values["evasion"] = Value(COUNTER_NAMES["evasion"], board.evasion, _field("evasion"))
    for seat, hero in enumerate(board.heroes):
        name = scene.name(seat)
        values[f"hero:{name}"] = Value(f"{name}’s hit points", hero.left, _left(seat))
        values[f"counter:{name}"] = Value(f"{name}’s counter", hero.counter, _field("counter", seat))
        if scene.grows(seat):
            values[f"growth:{name}"] = Value(f"{name}’s growth counters", hero.growth, _field("growth", seat))
    for card in board.cards:
        free = card.kind == "other" and not card.code
        values[f"card:{card.id}"] = Value(card.id, card.left, _field("left", card.id) if free else _left(card.id))
    return values


def values(campaign: Campaign) -> dict[str, Value[Campaign]]:
    found = _board_values(scene_of(campaign)) if campaign.attempt else {}
    if campaign.standalone:
        return found
    found["logged_evasion"] = Value(
        "Evasion counters in the log", campaign.evasion, lambda each, number, _play: each.but(evasion=number)
    )
    for seat, player in enumerate(campaign.players):
        found[f"units:{player.name}"] = Value(f"{player.name}’s units", player.units, _on_player(seat, "units"))
        if campaign.expert_campaign:
            label, put = f"{player.name}’s logged hit points", _on_player(seat, "carried")
            found[f"hit_points:{player.name}"] = Value(label, player.hit_points, put, 1, player.printed_hit_points)
    return found


def _reprinted(campaign: Campaign, _play: Play) -> Campaign:
    for seat, player in enumerate(campaign.players):
        if player.hero_code is None:
            printed = campaign.fact(HERO_FACT + player.hero, player.printed_hit_points)
            campaign = campaign.with_player(seat, printed_hit_points=printed)
    return campaign


def fact(key: str) -> Fact[Campaign] | None:
    if key.startswith(HERO_FACT):
        return Fact(f"Hit points of the hero {key.removeprefix(HERO_FACT)}", HitPoints, _reprinted)
    if key.startswith(MINION_FACT):
        return Fact(f"Hit points of the minion {key.removeprefix(MINION_FACT)}", Count)
    return None
