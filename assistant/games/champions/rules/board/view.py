"""The board as panels and scripts see it, and the victory form's answers as it knows them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.core.model import Instruction
from assistant.core.moved import answer_moved_names
from assistant.core.words import listed
from assistant.games.champions.rules.board.activations import due, guidance
from assistant.games.champions.rules.board.cards import cards_in_game, copies_left, trackable, typed_minions
from assistant.games.champions.rules.board.common_cards import ForMinions
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.shapes import (
    CardView,
    Caution,
    HeroView,
    LastDrawView,
    Offer,
    SceneView,
    SchemeView,
    Tracked,
    VillainView,
)
from assistant.games.champions.rules.board.special import special_card
from assistant.games.champions.rules.board.stats import lasting_keywords
from assistant.games.champions.rules.declared import held_views
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.state import CardInPlay, GameState
from assistant.games.champions.rules.victory import asked


def _goes_on(card: EncounterCard) -> str:
    return "minion" if card.attaches == "enemy" and isinstance(special_card(card.code), ForMinions) else card.attaches


def _offers(scene: Scene, cards: Sequence[EncounterCard]) -> list[Offer]:
    left = [card for card in cards if trackable(card) and copies_left(scene, card) > 0]
    # An ally that a minion of its set turns into is set aside until that minion has come.
    to_come = {(card.name, card.set) for card in left if card.kind == "minion"}
    left = [card for card in left if card.kind != "ally" or (card.name, card.set) not in to_come]
    # Several sets may print the same card, and it is offered once.
    known = dict.fromkeys(Offer(card.name, card.kind, card.starts_with(scene.players), _goes_on(card)) for card in left)
    typed = [Offer(name, "minion", hit_points) for name, hit_points in typed_minions(scene).items()]
    return sorted(known, key=lambda offer: offer.name.lstrip("“")) + typed


def offers(campaign: GameState) -> list[Offer]:
    scene = scene_of(campaign)
    return _offers(scene, cards_in_game(scene))


def _reminder(scene: Scene, card: CardInPlay) -> str:
    if card.stage is not None:
        return (scene.stages if card.kind == "villain" else scene.scenario.schemes)[card.stage].reminder
    printed = scene.printed(card)
    return printed.reminder if printed else ""


def _card(scene: Scene, card: CardInPlay, in_play: bool = True) -> CardView:
    enemy = in_play and card.kind in ("minion", "villain")
    return CardView(
        id=card.id,
        name=card.name,
        kind=card.kind,
        left=card.left,
        engaged=scene.campaign.name_at(card.engaged),
        statuses=scene.statuses(card.id) if in_play else card.conditions,
        traits=(*card.icons, *(scene.keywords_of(card) if enemy else card.keywords)),
        victory=card.victory,
        attack=scene.total(card.id, "attack") if enemy else card.attack,
        scheme=scene.total(card.id, "scheme") if enemy else card.scheme,
        maximum=scene.maximum(card.id) if in_play else None,
        host=None if card.host is None else scene.name(card.host or None),
        reminder=scene.words(_reminder(scene, card)),
        printed_kind=printed.kind if (printed := scene.printed(card)) else "",
    )


def _warnings(scene: Scene) -> list[Caution]:
    warnings = [Caution(*locked)] if (locked := scene.threat_locked()) else []
    if why := scene.shielded(None):
        warnings.append(Caution(why, "guard"))
    words = [(card.engaged or 0, scene.keywords_of(card)) for card in scene.board.cards]
    for keyword, barred in (("patrol", "thwart the main scheme"), ("guard", "attack the villain")):
        if seats := sorted({seat for seat, keywords in words if keyword in keywords}):
            warnings.append(Caution(f"{keyword.title()}: {listed(map(scene.name, seats))} cannot {barred}.", keyword))
    printed = filter(None, map(scene.printed, scene.board.cards))
    # They go where guard's warning does: in Do now, and on the pad that damages the villain.
    warnings += (Caution(text, "guard") for text in dict.fromkeys(card.caution for card in printed) if text)
    if scene.campaign.board is None and (prompt := scene.unknown_setup()):
        warnings.insert(int(bool(locked)), Caution(prompt, "board"))
    return warnings


def _answers(scene: Scene) -> dict[str, Any]:
    campaign = scene.campaign
    heroes = {scene.name(seat): hero.left for seat, hero in enumerate(scene.board.heroes)}
    known = {
        "hit_points": {name: left for name, left in heroes.items() if left},
        "eliminated": [name for name, left in heroes.items() if not left],
        **rules_of(campaign).board_answers(campaign, scene),
    }
    return {key: known[key] for key in asked(campaign) if key in known}


def _villain(scene: Scene) -> VillainView:
    stage, finite = scene.stage, scene.stage.hit_points is not None
    return VillainView(
        scene.name(None),
        stage.stage,
        scene.board.villain.left if finite else None,
        scene.maximum(None) if finite else None,
        *scene.strength(),
        scene.statuses(None),
        scene.words(stage.reminder),
        attack_now=scene.total(None, "attack") or 0,
        scheme_now=scene.total(None, "scheme") or 0,
        traits=lasting_keywords(scene.keywords()),
        stages=tuple(f"{each.name or scene.scenario.villain} ({each.stage})" for each in scene.stages),
    )


def _scheme(scene: Scene) -> SchemeView:
    board, schemes, coming = scene.board, scene.scenario.schemes, scene.coming_threat()
    danger = ""
    if 0 < scene.target_threat <= board.threat + coming:
        danger = scene.when_full()
    return SchemeView(
        scene.scheme.name,
        board.scheme_stage + 1,
        board.threat,
        scene.target_threat,
        scene.words(scene.scheme.reminder),
        coming=coming,
        danger=danger,
        to_clear=scene.to_clear,
        stages=tuple(each.name for each in schemes),
        side=scene.scheme.stage or f"{board.scheme_stage + 1}B",
        locked=scene.threat_locked() is not None,
    )


def _hero(scene: Scene, seat: int) -> HeroView:
    hero = scene.board.heroes[seat]
    growth = hero.growth if scene.grows(seat) else None
    return HeroView(hero.left, hero.conditions, growth, hero.counter, scene.maximum(seat) or 0, hero.form)


def _filled(scene: Scene, each: Tracked) -> Tracked:
    if each.kind == "holder":
        return replace(each, holder=scene.campaign.name_at(scene.holder(each.key)))
    if each.kind == "area":
        cards = tuple(held_views(scene.campaign, scene.area(each.key)))
        return replace(each, cards=cards, count=len(cards))
    return each if each.kind == "sheet" else replace(each, count=scene.count(each.key))


def board_view(campaign: GameState) -> SceneView:
    scene = scene_of(campaign)
    board, outcome, in_game = scene.board, scene.outcome(), cards_in_game(scene)
    phase_threat, phase_sum = scene.phase_threat()
    cards = [_card(scene, card) for card in board.cards]
    view = SceneView(
        used=campaign.board is not None,
        villain=_villain(scene),
        scheme=_scheme(scene),
        heroes={scene.name(seat): _hero(scene, seat) for seat in range(scene.players)},
        round=board.round,
        phase="villain" if board.villain_phase else "players",
        first_player=scene.name(board.first_player),
        phase_threat=phase_threat,
        phase_sum=phase_sum,
        acceleration=board.acceleration,
        acceleration_icons=scene.icons("acceleration"),
        amplify=scene.icons("amplify"),
        hazard=scene.icons("hazard"),
        warnings=_warnings(scene),
        cards=[card for card in cards if card.kind not in ("ally", "attachment")],
        victory_display=[_card(scene, card, in_play=False) for card in board.victory_display],
        has=scene.counters,
        outcome=outcome.result if outcome else None,
        reason=outcome.reason if outcome else "",
        answers=_answers(scene),
        tracked=tuple(_filled(scene, each) for each in scene.tracked()),
        allies=tuple(card for card in cards if card.kind == "ally"),
        attachments=tuple(card for card in cards if card.kind == "attachment"),
        offers=tuple(_offers(scene, in_game)),
        titles=tuple(sorted({card.name for card in in_game})),
        activations=len(due(scene)),
        actions={key: action.label for key, action in scene.actions().items()},
        last_draw=LastDrawView(last.title, last.options, last.drawn) if (last := board.last_draw) else None,
    )
    return scene.shown(view)


def to_do(campaign: GameState) -> list[Instruction]:
    """The turn's instructions, and after them what the villain phase still holds. A decided game has none."""
    if campaign.attempt is None:
        return list(campaign.to_do)
    scene = scene_of(campaign)
    if scene.outcome():
        return []
    opening = []
    if scene.board.round == 1 and not scene.board.villain_phase:
        if prompt := scene.unknown_setup():
            opening.append(Instruction(text=prompt, rule="board"))
        opening += rules_of(campaign).left_to_set_up(campaign, scene)
    return [*opening, *campaign.to_do, *scene.prompts(), *guidance(scene)]


answer_moved_names(__name__)
