"""A scenario's steps of the checklist, read off its freshly laid board so that the two cannot disagree."""

from collections.abc import Iterator

from assistant.core.words import counted, listed
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card, worked_out


def card_step(card: EncounterCard, players: int, amount: int | None = None, whose: str = "") -> SetupStep:
    """`amount` is what it starts with, where that is not what is printed."""
    start = card.starting_sum(players) if amount in (None, card.starts_with(players)) else str(amount)
    unit = {"side_scheme": "threat", "minion": "hit points", "ally": "hit points"}.get(card.kind, "counters")
    unit = unit.removesuffix("s") if start == "1" else unit
    text = f"Attach {card.name} to the villain" if card.attaches == "villain" else f"Put {card.name} into play{whose}"
    if start != "0":
        text += f": {start} {unit}"
    tough = "It is tough." if "toughness" in card.keywords else ""
    detail = " ".join(filter(None, (tough, card.when_revealed and f"{card.when_revealed}.", card.reminder)))
    return SetupStep(f"card-{card.code}", text, worked_out(detail, players), "any-scenario")


def _villain_step(scene: PrintedScene, sets: str) -> SetupStep:
    stage, left = scene.stage, scene.board.villain.left
    others = [card for card in scene.board.cards if card.kind == "villain"]
    if others:
        if row := scene.villain_row():
            others.sort(key=lambda card: row.index(card.stage or 0))
        villains = [(scene.name(None), stage.stage, left)]
        villains += ((card.name, scene.stages[card.stage or 0].stage, card.left) for card in others)
        same = all(side == stage.stage for _, side, _ in villains)
        dials = ", ".join(f"{name} {dial}" if same else f"{name} ({side}) {dial}" for name, side, dial in villains)
        version = " " + listed(f"({label})" for label in scene.villain_deck()) if same else ""
        detail = f"{scene.name(None)} is active. {sets}"
        return SetupStep("villain", f"Villains{version}, with hit points: {dials}", detail, scene.scenario.rule)
    printed = stage.health(scene.players)
    total = str(printed) if stage.flat else f"{stage.hit_points} × {scene.players} = {printed}"
    gained = f" ({left} with the cards below)" if left != printed else ""
    tough = ", and tough" if "tough" in scene.board.villain.conditions else ""
    stages = listed(f"({label})" for label in scene.villain_deck())
    text = f"Villain: {scene.name(None)} {stages}, {total} hit points{gained}{tough}"
    return SetupStep("villain", text, sets, scene.scenario.rule)


def _scheme_step(scene: PrintedScene) -> SetupStep:
    others = [f"{card.name}, with {card.left}" for card in scene.board.cards if card.kind == "main_scheme"]
    first = f"{scene.scheme.name}, with {scene.board.threat} threat"
    text = f"Main schemes: {'; '.join([first, *others])}" if others else f"Main scheme: {first}"
    later = "" if others else listed(scene.later_schemes())
    detail = f"Keep at hand: {later}." if later else ""
    if added := scene.board.threat - scene.scheme.starts_with(scene.players):
        detail = f"{scene.name(None)} adds {added} of that. {detail}".strip()
    return SetupStep("scheme", text, detail, scene.scenario.rule)


def opening_steps(scene: PrintedScene, sets: str) -> Iterator[SetupStep]:
    scenario = scene.scenario
    yield _villain_step(scene, sets)
    yield _scheme_step(scene)
    own = (*scenario.setup, *(scenario.expert_setup if scene.attempt.expert_mode else ()))
    for number, (text, detail) in enumerate(own, 1):
        yield SetupStep(f"own-{number}", scene.words(text), scene.words(detail), scenario.rule)
    for code in dict.fromkeys(card.code for card in scene.board.cards if card.code):
        if code in scene.placed_by_own_steps:
            continue
        copies = [card for card in scene.board.cards if card.code == code]
        seats = [card.engaged for card in copies if card.engaged is not None]
        whose = f" with {listed(map(scene.name, seats))}" if seats else ""
        if len(seats) > 1:
            whose = f" with each player ({counted(len(seats), 'copy', 'copies')})"
        yield card_step(encounter_card(code), scene.players, copies[0].left, whose)
    yield from scene.setup_steps()
    if scene.scheme.revealed:
        detail = scene.words(scene.scheme.revealed)
        yield SetupStep("scheme-revealed", f"Resolve {scene.scheme.name} now", detail, scenario.rule)
    if scene.stage.revealed:
        text = f"Resolve {scene.name(None)} ({scene.stage.stage}) now"
        yield SetupStep("stage", text, scene.words(scene.stage.revealed), scenario.rule)
