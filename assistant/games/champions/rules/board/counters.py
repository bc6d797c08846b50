"""Moves on the board's numbers: damage, threat, status cards, counters and the round."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.core.model import Amount, Move, Name
from assistant.core.refusal import Refusal
from assistant.core.words import named
from assistant.games.champions.rules.board.scenarios import Badoon, Nebula
from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.state import CardInPlay, Condition

Points = Annotated[int, Field(ge=1, le=999)]
COUNTER_NAMES = {
    "barrage": "Barrage counters",
    "evasion": "Evasion counters",
    "acceleration": "Acceleration tokens",
    "growth": "Growth counters",
    "counter": "Counter",
}


class Aimed(Move):
    """At a player's hero, at a card in play, or with neither at the villain."""

    player: Name | None = Field(default=None, title="Player, if it was their hero")
    card: Name | None = Field(default=None, title="Card, if it was one in play")


class Damage(Aimed):
    do = "damage"
    amount: Points = 1
    piercing: bool = False


class Recover(Aimed):
    do = "recover"
    amount: Points = 1


class SetStatus(Aimed):
    do = "status"
    status: Condition
    on: bool = True


class Threat(Move):
    do = "threat"
    amount: Amount = Field(default=1, title="Threat added (or, below 0, removed)")
    card: Name | None = Field(default=None, title="Side scheme, if not the main scheme")
    player: Name | None = Field(default=None, title="Player who thwarts")


class Incite(Move):
    do = "incite"
    amount: Points = 1


class AddCounters(Aimed):
    do = "count"
    counter: Literal["barrage", "evasion", "acceleration", "growth", "counter"] = "counter"
    amount: Amount = 1


class VillainPhase(Move):
    do = "villain_phase"


class EndRound(Move):
    do = "end_round"


class Give(Move):
    """With no player, the Power Stone goes to the villain and the Milano is set aside."""

    do = "give"
    item: Literal["first_player", "power_stone", "milano"]
    player: Name | None = None


def card_in_play(scene: Scene, name: str) -> CardInPlay:
    return named(name, scene.board.cards, "card in play", key=lambda card: card.id)


def _character(scene: Scene, move: Aimed) -> Target:
    if move.player and move.card:
        raise Refusal("Name a player or a card, not both.")
    if move.card:
        card = card_in_play(scene, move.card)
        if card.kind != "minion":
            raise Refusal(f"{card.id} is not a character: it has no hit points or status cards.", "board")
        return card.id
    return scene.campaign.seat(move.player) if move.player else None


def damage(scene: Scene, move: Damage) -> None:
    target = _character(scene, move)
    if not scene.at(target).left and (target is not None or scene.stage.hit_points):
        raise Refusal(f"{scene.name(target)} has no hit points left.", "board")
    scene.play.label = f"{move.amount} damage to {scene.name(target)}"
    scene.damage(target, move.amount, move.piercing)


def recover(scene: Scene, move: Recover) -> None:
    target = _character(scene, move)
    name, left = scene.name(target), scene.at(target).left
    if target is None and scene.stage.hit_points is None:
        raise Refusal(f"{name}’s hit points are infinite while he is Wounded.", "infinite-hit-points")
    if isinstance(target, int) and not left:
        scene.play.forbid(f"{name} is eliminated, and out until the scenario ends.", "elimination")
    scene.play.note(f"{name} gains {move.amount}: {left} → {left + move.amount} hit points.", "board")
    scene.set_left(target, left + move.amount)


def set_status(scene: Scene, move: SetStatus) -> None:
    target = _character(scene, move)
    name, had = scene.name(target), scene.at(target).conditions
    if move.on == (move.status in had):
        raise Refusal(f"{name} is {'already' if move.on else 'not'} {move.status}.", "status-cards")
    if move.on and move.status in ("stunned", "confused") and "stalwart" in had:
        scene.play.forbid(f"{name} is stalwart, and so is never {move.status}.", "stalwart")
    scene.mark(target, move.status, move.on)
    rule = "stalwart" if move.status == "stalwart" else "status-cards"
    scene.play.note(f"{name} is {'' if move.on else 'no longer '}{move.status}.", rule)
    if move.on and move.status == "stalwart":
        for cleared in (each for each in had if each != "tough"):
            scene.mark(target, cleared, False)
            scene.play.note(f"That ends being {cleared}.", "faq-stalwart")


def _moved(what: str, now: int, amount: int) -> int:
    if not amount:
        raise Refusal("The amount cannot be 0.")
    if amount < 0 and not now:
        raise Refusal(f"{what} is at 0 already.", "board")
    return max(now + amount, 0)


def threat(scene: Scene, move: Threat) -> None:
    change = f"{abs(move.amount)} threat {'on' if move.amount > 0 else 'off'}"
    seat = scene.campaign.seat(move.player) if move.player else None
    if move.card:
        card = card_in_play(scene, move.card)
        if card.kind != "side_scheme":
            raise Refusal(f"{card.id} is not a scheme, so it takes no threat.", "board")
        left = _moved(card.id, card.left, move.amount)
        scene.play.note(f"{change} {card.id}: {card.left} → {left}.", "board")
        scene.set_left(card.id, left)
        return
    _moved("The main scheme’s threat", scene.board.threat, move.amount)
    if move.amount < 0:
        if locked := scene.threat_locked():
            scene.play.forbid(*locked)
        for card in scene.board.cards:
            if seat is not None and card.engaged == seat and "patrol" in card.keywords:
                scene.play.forbid(f"{card.id} patrols: {scene.name(seat)} cannot thwart the main scheme.", "patrol")
    scene.add_threat(move.amount, f"{change} the main scheme", "main-scheme")


def incite(scene: Scene, move: Incite) -> None:
    scene.add_threat(move.amount, f"Incite {move.amount}", "incite")


def add_counters(scene: Scene, move: AddCounters) -> None:
    label, counter = COUNTER_NAMES[move.counter], move.counter
    if counter == "counter" and move.card:
        card = card_in_play(scene, move.card)
        if card.kind != "other":
            raise Refusal(f"{card.id} takes {'damage' if card.kind == 'minion' else 'threat'}, not counters.", "board")
        number = _moved(card.id, card.left, move.amount)
        scene.play.note(f"{card.id}: {card.left} → {number}.", "free-counter")
        # Only a printed card is known to be discarded when it runs out.
        scene.set_left(card.id, number) if card.code else scene.put(card.id, left=number)
    elif counter in ("growth", "counter"):
        if not move.player:
            raise Refusal("Say whose counter this is.")
        seat = scene.campaign.seat(move.player)
        if counter == "growth" and not scene.grows(seat):
            raise Refusal("Only Groot has growth counters.", "faq-growth")
        what, now = f"{scene.name(seat)}’s {label.lower()}", getattr(scene.board.heroes[seat], counter)
        number = _moved(what, now, move.amount)
        scene.put(seat, **{counter: number})
        scene.play.note(f"{what}: {now} → {number}.", "faq-growth" if counter == "growth" else "free-counter")
    elif counter != "acceleration" and counter not in scene.counters:
        raise Refusal(f"{scene.scenario.name} has no {label.lower()}.")
    else:
        now = getattr(scene.board, counter)
        number = _moved(f"The count of {label.lower()}", now, move.amount)
        if counter == "barrage" and isinstance(scene, Badoon) and move.amount > 0:
            scene.charge(move.amount)
        elif counter == "evasion" and isinstance(scene, Nebula):
            scene.evade(number - now)
        else:
            scene.change(**{counter: number})
            scene.play.note(f"{label}: {now} → {number}.", "barrage" if counter == "barrage" else "villain-phase")


def villain_phase(scene: Scene, _move: VillainPhase) -> None:
    if scene.board.villain_phase:
        scene.play.forbid("This round’s villain phase has had its threat. End the round first.", "round")
    scene.play.label = f"Villain phase of round {scene.board.round}"
    scene.villain_phase()


def end_round(scene: Scene, _move: EndRound) -> None:
    if not scene.board.villain_phase:
        scene.play.forbid("The villain phase comes before the round ends.", "round")
    scene.play.label = f"End round {scene.board.round}"
    scene.end_round()


def give(scene: Scene, move: Give) -> None:
    seat = scene.campaign.seat(move.player) if move.player else None
    if seat is not None and not scene.board.heroes[seat].left:
        scene.play.forbid(f"{scene.name(seat)} is eliminated.", "elimination")
    if move.item == "first_player":
        if seat is None:
            raise Refusal("Say who is first player.")
        scene.lead(seat)
        scene.play.note(f"{scene.name(seat)} is first player.", "round")
    elif move.item not in scene.counters:
        raise Refusal(f"{scene.scenario.name} has no {move.item.replace('_', ' ').title()}.")
    elif move.item == "power_stone":
        scene.change(power_stone=seat)
        scene.play.note(f"{scene.name(seat)} has the Power Stone.", "power-stone")
    else:
        scene.change(milano=seat)
        scene.play.note("The Milano is set aside." if seat is None else f"{scene.name(seat)} has the Milano.", "milano")
