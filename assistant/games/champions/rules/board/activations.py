"""The guided villain phase: who activates next, with what sum, and what one tap then enters."""

from collections import Counter
from typing import Literal, NamedTuple

from assistant.core.model import Answer, Instruction
from assistant.core.refusal import Refusal
from assistant.core.words import counted, folded, listed
from assistant.games.champions.rules.board.answering import Activate, SkipActivations, TakeDamage
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import special_card
from assistant.games.champions.rules.board.stats import BOOST
from assistant.games.champions.rules.state import Condition

DEALT_AT_SETUP = "dealt_at_setup"
"""The count that a campaign sets when its steps leave players with facedown encounter cards."""
_MOST_ANSWERS = 9
_MOST_LISTED = 7


class Activation(NamedTuple):
    seat: int
    enemy: str | None
    """A card's id, or None for the villain."""


def due(scene: Scene) -> list[Activation]:
    """Worked out afresh each time, so that a minion that is defeated or a hero who changes form counts at once."""
    done = scene.board.activated
    if done is None:
        return []
    everyone = (Activation(seat, enemy) for seat in scene.standing() for enemy in scene.enemies(seat))
    minions = {enemy for _, enemy in done if enemy and _is_minion(scene, enemy)}
    return [each for each in everyone if (each.seat, each.enemy or "") not in done and each.enemy not in minions]


def _is_minion(scene: Scene, enemy: str) -> bool:
    return any(card.id == enemy and card.kind == "minion" for card in scene.board.cards)


def _attacks(scene: Scene, activation: Activation) -> bool:
    return scene.attacks(activation.enemy, activation.seat)


def _hindrance(scene: Scene, activation: Activation) -> Condition | None:
    """The status that cancels this activation, if its enemy has it."""
    status: Condition = "stunned" if _attacks(scene, activation) else "confused"
    return status if status in scene.at(activation.enemy).conditions else None


def _headline(scene: Scene, activation: Activation) -> str:
    verb = "attacks" if _attacks(scene, activation) else "schemes against"
    return f"{scene.name(activation.enemy)} {verb} {scene.name(activation.seat)}"


def _sum(scene: Scene, activation: Activation, brief: bool = False) -> tuple[str, range]:
    """The activation's sum in words, and the amounts that it is likely to come to."""
    seat, enemy = activation
    attacks = _attacks(scene, activation)
    stat: Literal["attack", "scheme"] = "attack" if attacks else "scheme"
    base, boosts = scene.base(enemy, stat), scene.boost_cards(enemy, seat)
    extras = scene.bonuses(enemy, stat)
    if amplify := boosts * scene.icons("amplify"):
        extras.append((amplify, "amplify"))
    least, word = (base or 0) + sum(amount for amount, _ in extras), "ATK" if attacks else "SCH"
    if brief and base is not None:
        parts = [f"{word} {least}"]
    else:
        parts = [f"{word} {'?' if base is None else base}", *(f"{amount} {cause}" for amount, cause in extras)]
    if boosts:
        parts.append("boost" if boosts == 1 else f"{boosts} boosts")
    most = least + (BOOST * max(boosts, 1) if boosts or base is None else 0) + scene.may_add(enemy, attacks)
    # Defence can bring an attack down to nothing.
    return " + ".join(parts), range(0 if attacks else least, most + 1)


def _open(scene: Scene, activation: Activation) -> Instruction:
    def answer(label: str, amount: int) -> Answer:
        return Answer.of(label, Activate(amount=amount, player=scene.name(activation.seat), card=activation.enemy))

    text = _headline(scene, activation)
    if status := _hindrance(scene, activation):
        detail, answers = f"Cancelled: {status}.", [answer(f"Remove {status}", 0)]
    elif other := scene.instead(activation.enemy, activation.seat):
        detail, answers = f"Instead: {other[0]}.", [answer("Done", 0)]
    else:
        parts, amounts = _sum(scene, activation)
        ask = "Damage taken:" if _attacks(scene, activation) else "Threat:"
        before = scene.before_activation(activation.enemy, activation.seat)
        cards = scene.cards_ask(activation.enemy, _attacks(scene, activation))
        detail = " ".join(filter(None, (before, cards, f"{parts}.", ask)))
        answers = [answer(str(amount), amount) for amount in amounts[:_MOST_ANSWERS]]
    return Instruction(text=text, rule="activations", detail=detail, key="activation", answers=tuple(answers))


def _waiting(scene: Scene, activation: Activation) -> Instruction:
    other = scene.instead(activation.enemy, activation.seat)
    detail = f"Instead: {other[0]}" if other else _sum(scene, activation, brief=True)[0]
    return Instruction(text=_headline(scene, activation), rule="activations", detail=detail, key="waiting")


def _deal(scene: Scene) -> Instruction:
    """Hazard icons deal their cards in player order, one each, going round."""
    seats, hazard = scene.standing(), scene.icons("hazard")
    extra = Counter(scene.name(seats[card % len(seats)]) for card in range(hazard))
    more = listed(f"{count} more to {name}" for name, count in extra.items())
    text = f"Deal {counted(scene.encounter_cards(), 'encounter card')} each, and reveal them"
    details = [f"Hazard: {more}."] if more else []
    if scene.board.round == 1 and scene.count(DEALT_AT_SETUP):
        details.append("Reveal those dealt at set-up too.")
    return Instruction(text=text, rule="activations", detail=" ".join(details), key="deal")


def guidance(scene: Scene) -> list[Instruction]:
    """The rest of the villain phase: the activation that is open, those that wait, and the encounter cards."""
    if scene.board.activated is None or scene.outcome():
        return []
    waiting = due(scene)
    # Do now must hold all of it in type that can be read, so the list gives way to the phase's other instructions.
    asked = sum(1 + len(each.answers) for each in scene.prompts())
    listed_to = max(_MOST_LISTED - 2 * len(scene.campaign.to_do) - asked, 1)
    foreseen = [
        each._replace(enemy=each.enemy or scene.coming(sum(earlier.enemy is None for earlier in waiting[:place])))
        for place, each in enumerate(waiting[:listed_to])
    ]
    later = [_waiting(scene, each) for each in foreseen[1:]]
    if more := len(waiting[listed_to:]):
        later.append(Instruction(text=f"Then {counted(more, 'more activation')}", rule="activations", key="waiting"))
    return [*(_open(scene, each) for each in waiting[:1]), *later, _deal(scene)]


def finish_activations(scene: Scene) -> None:
    """Once none is due, minions that the encounter cards bring must not be asked to activate."""
    if scene.board.activated is not None and not due(scene) and not scene.outcome():
        _close(scene)


def _close(scene: Scene) -> None:
    scene.change(activated=None)
    if scene.standing():
        deal = _deal(scene)
        scene.play.instruct(deal.text, deal.rule, deal.detail, deal.key)


def skip_activations(scene: Scene, _move: SkipActivations) -> None:
    if scene.board.activated is None:
        raise Refusal("No enemy is waiting to activate.", "activations")
    scene.play.note("Skipped the activations: their damage and threat are entered by hand.", "activations")
    scene.activations_skipped()
    _close(scene)


def _meant(scene: Scene, move: Activate) -> Activation:
    waiting = due(scene)
    if move.player or move.card:
        seat = scene.campaign.seat(move.player) if move.player else None
        waiting = [
            each
            for each in waiting
            if seat in (None, each.seat) and folded(each.enemy or "") == folded(move.card or "")
        ]
    if not waiting:
        raise Refusal("No such activation is due now.", "activations")
    return waiting[0]


def activate(scene: Scene, move: Activate) -> None:
    activation = _meant(scene, move)
    seat, enemy = activation
    attacks, name = _attacks(scene, activation), scene.name(enemy)
    scene.play.label = _headline(scene, activation)
    scene.change(activated=(*(scene.board.activated or ()), (seat, enemy or "")))
    if status := _hindrance(scene, activation):
        scene.mark(enemy, status, False)
        scene.play.note(f"{name} did not activate, and is no longer {status}.", "status-cards")
        return
    if other := scene.instead(enemy, seat):
        other[1]()
        return
    before = scene.board.heroes[seat].left
    if not attacks:
        if not (enemy and special_card((card := scene.card(enemy)).code).takes_threat(scene, card, move.amount)):
            scene.schemed(enemy, seat, move.amount)
    elif move.amount:
        scene.attack_lands(enemy, seat, move.amount)
    else:
        scene.play.note(f"{name} attacked {scene.name(seat)}, who took no damage.", "activations")
    scene.activated(enemy, seat, attacks, before - scene.board.heroes[seat].left if attacks else move.amount)


def take_damage(scene: Scene, move: TakeDamage) -> None:
    scene.play.withdraw(move.instruction)
    seats = [scene.campaign.seat(move.player)] if move.player else scene.standing()
    if move.amount:
        scene.play.label = f"{move.amount} damage to {scene.name(seats[0]) if move.player else 'each hero'}"
    else:
        scene.play.note("No damage was entered for that instruction.", "board")
    for seat in seats:
        before = scene.board.heroes[seat].left
        if move.amount:
            scene.damage(seat, move.amount, move.piercing)
        if move.player and move.attacker and _is_minion(scene, move.attacker):
            scene.activated(move.attacker, seat, True, before - scene.board.heroes[seat].left)
