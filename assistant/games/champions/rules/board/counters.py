"""Moves on the board's numbers: damage, threat, status cards, counters and the round."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Amount, Move, Name
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import find, named
from assistant.games.champions.rules.board.answering import Act, Points
from assistant.games.champions.rules.board.layout import Target
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.state import CardId, CardInPlay, Condition, Form, PlayerName

COUNTER_NAMES = {"acceleration": "Acceleration tokens", "growth": "Growth counters", "counter": "Counter"}
"""The counters of every scenario."""


class Aimed(Move):
    """At a player's hero, at a card in play, or with neither at the villain."""

    player: PlayerName | None = Field(default=None, title="Player, if it was their hero")
    card: CardId | None = Field(default=None, title="Card, if it was one in play")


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
    card: CardId | None = Field(default=None, title="Side scheme, if not the main scheme")
    player: PlayerName | None = Field(default=None, title="Player who thwarts")


class Exhaust(Move):
    """Exhausts the scenario's card for the threat that the main scheme's own action takes off."""

    do = "exhaust"


class Incite(Move):
    do = "incite"
    amount: Points = 1


class AddCounters(Aimed):
    do = "count"
    counter: Annotated[Name, Ref("counter")] = "counter"
    amount: Amount = 1


class VillainPhase(Move):
    do = "villain_phase"


class EndRound(Move):
    do = "end_round"


class Give(Move):
    """Hands on the first player token or one of the scenario's own cards, which can also go to no player."""

    do = "give"
    item: Annotated[Name, Ref("item")]
    player: PlayerName | None = None


class ChangeForm(Move):
    do = "form"
    player: PlayerName
    form: Form


def card_in_play(scene: Scene, name: str) -> CardInPlay:
    return named(name, scene.board.cards, "card in play", key=lambda card: card.id)


def _in_front(scene: Scene, card: str | None, name: str) -> bool:
    """Of several villains or main schemes, the active one can be named as the others are."""
    if not card or not isinstance(scene, Several):
        return False
    return bool(find(card, [name])) and not find(card, [each.id for each in scene.board.cards])


def _character(scene: Scene, move: Aimed) -> Target:
    if move.player and move.card:
        raise Refusal("Name a player or a card, not both.")
    if _in_front(scene, move.card, scene.name(None)):
        return None
    if move.card:
        card = card_in_play(scene, move.card)
        if card.kind not in ("minion", "ally", "villain"):
            raise Refusal(f"{card.id} is not a character: it has no hit points or status cards.", "board")
        return card.id
    return scene.campaign.seat(move.player) if move.player else None


def damage(scene: Scene, move: Damage) -> None:
    target = _character(scene, move)
    if not scene.at(target).left and (target is not None or scene.stage.hit_points):
        raise Refusal(f"{scene.name(target)} has no hit points left.", "board")
    if why := scene.shielded(target):
        scene.play.forbid(why, scene.scenario.rule)
    scene.play.label = f"{move.amount} damage to {scene.name(target)}"
    scene.damage(target, move.amount, move.piercing)


def recover(scene: Scene, move: Recover) -> None:
    target = _character(scene, move)
    name, left = scene.name(target), scene.at(target).left
    if target is None and scene.stage.hit_points is None:
        raise Refusal(f"{name}’s hit points are infinite now.", "infinite-hit-points")
    if isinstance(target, int) and not left:
        scene.play.forbid(f"{name} is eliminated, and out until the scenario ends.", "elimination")
    most = scene.maximum(target)
    healed = move.amount if most is None else max(min(move.amount, most - left), 0)
    scene.play.label = f"{name} heals {healed}"
    stopped = f", stopping at the maximum of {most}" if healed < move.amount else ""
    scene.play.note(f"{name} healed {healed}: {left} → {left + healed} hit points{stopped}.", "maximum")
    scene.set_left(target, left + healed)


def set_status(scene: Scene, move: SetStatus) -> None:
    target = _character(scene, move)
    name, had = scene.name(target), scene.at(target).conditions
    source = scene.granted(target).get("stalwart")
    if move.status == "stalwart" and source and not move.on and "stalwart" not in had:
        raise Refusal(f"{name} is stalwart for as long as {source} is attached.", "stalwart")
    if source and not move.on and move.status in ("stunned", "confused") and move.status not in had:
        scene.play.note(f"{name} was not {move.status}: {source} gives stalwart.", "stalwart")
        return
    if move.on == (move.status in had):
        raise Refusal(f"{name} is {'already' if move.on else 'not'} {move.status}.", "status-cards")
    if move.on and move.status in ("stunned", "confused"):
        if "stalwart" in had:
            scene.play.forbid(f"{name} is stalwart, and so is never {move.status}.", "stalwart")
        elif source and not move.force:
            scene.play.note(f"{name} was not {move.status}: {source} gives stalwart.", "stalwart")
            return
    scene.mark(target, move.status, move.on)
    rule = "stalwart" if move.status == "stalwart" else "status-cards"
    scene.play.note(f"{name} is {'' if move.on else 'no longer '}{move.status}.", rule)
    if move.on and move.status == "stalwart":
        scene.shake_off(target)
    if move.on and move.status in ("stunned", "confused") and isinstance(target, str):
        _discard_if_vulnerable(scene, scene.card(target))


def _discard_if_vulnerable(scene: Scene, card: CardInPlay) -> None:
    if "vulnerable" in card.keywords:
        scene.play.instruct(f"Discard {card.id}", "vulnerable", "It is vulnerable, and does not count as defeated.")
        scene.leave(card, "discarded")


def change_form(scene: Scene, move: ChangeForm) -> None:
    seat = scene.campaign.seat(move.player)
    form = move.form.replace("_", "-")
    if scene.board.heroes[seat].form == move.form:
        raise Refusal(f"{scene.name(seat)} is in {form} form already.", "forms")
    scene.put(seat, form=move.form)
    scene.play.note(f"{scene.name(seat)} changed to {form} form.", "forms")
    scene.form_changed(seat)


def _moved(what: str, now: int, amount: int) -> int:
    if not amount:
        raise Refusal("The amount cannot be 0.")
    if amount < 0 and not now:
        raise Refusal(f"{what} is at 0 already.", "board")
    return max(now + amount, 0)


def threat(scene: Scene, move: Threat) -> None:
    change = f"{abs(move.amount)} threat {'on' if move.amount > 0 else 'off'}"
    seat = scene.campaign.seat(move.player) if move.player else None
    if move.card and not _in_front(scene, move.card, scene.scheme.name):
        card = card_in_play(scene, move.card)
        if card.kind not in ("side_scheme", "main_scheme"):
            raise Refusal(f"{card.id} is not a scheme, so it takes no threat.", "board")
        left = _moved(card.id, card.left, move.amount)
        if move.amount < 0 and (why := scene.guarded(card)):
            scene.play.forbid(why, scene.scenario.rule)
        scene.play.note(f"{change} {card.id}: {card.left} → {left}.", "board")
        scene.set_left(card.id, left)
        return
    _moved("The main scheme’s threat", scene.board.threat, move.amount)
    if move.amount < 0:
        if locked := scene.threat_locked():
            scene.play.forbid(*locked)
        for card in scene.board.cards:
            if seat is not None and card.engaged == seat and "patrol" in scene.keywords_of(card):
                scene.play.forbid(f"{card.id} patrols: {scene.name(seat)} cannot thwart the main scheme.", "patrol")
    scene.add_threat(move.amount, f"{change} the main scheme", "main-scheme")


def exhaust(scene: Scene, _move: Exhaust) -> None:
    """The action is an encounter card's, so neither crisis nor patrol stops it."""
    card = next((each for each in scene.tracked() if each.exhausts), None)
    if card is None:
        raise Refusal(f"Nothing can be exhausted now to take threat off {scene.scheme.name}.", "main-scheme")
    _moved("The main scheme’s threat", scene.board.threat, -card.exhausts)
    scene.play.label = f"Exhaust the {card.title}"
    scene.add_threat(-card.exhausts, f"The {card.title} took {card.exhausts} off", card.rule)


def act(scene: Scene, move: Act) -> None:
    actions = scene.actions()
    if not actions:
        raise Refusal(f"{scene.scenario.name} has no action of its own now.", scene.scenario.rule)
    action = actions[named(move.action, actions, "action of this scenario")]
    scene.play.label = action.label
    scene.play.withdraw(move.instruction)
    action.run()


def incite(scene: Scene, move: Incite) -> None:
    scene.add_threat(move.amount, f"Incite {move.amount}", "incite")


def _tracked(scene: Scene, kind: str, key: str, what: str) -> Tracked:
    found = next((each for each in scene.tracked() if (each.kind, each.key) == (kind, key)), None)
    if found is None:
        raise Refusal(f"{scene.scenario.name} has no {what}.")
    return found


def _count_on_card(scene: Scene, card: CardInPlay, amount: int) -> None:
    if card.kind not in ("other", "attachment"):
        takes = "threat" if card.kind in ("side_scheme", "main_scheme") else "damage"
        raise Refusal(f"{card.id} takes {takes}, not counters.", "board")
    number = _moved(card.id, card.left, amount)
    scene.play.note(f"{card.id}: {card.left} → {number}.", "free-counter")
    scene.set_counters(card, number)


def _count_on_hero(scene: Scene, move: AddCounters) -> None:
    if not move.player:
        raise Refusal("Say whose counter this is.")
    seat, counter = scene.campaign.seat(move.player), move.counter
    if counter == "growth" and not scene.grows(seat):
        raise Refusal(f"{scene.campaign.players[seat].hero} has no growth counters.", "free-counter")
    what, now = f"{scene.name(seat)}’s {COUNTER_NAMES[counter].lower()}", getattr(scene.board.heroes[seat], counter)
    number = _moved(what, now, move.amount)
    scene.put(seat, **{counter: number})
    scene.play.note(f"{what}: {now} → {number}.", "free-counter")


def add_counters(scene: Scene, move: AddCounters) -> None:
    if move.counter == "counter" and move.card:
        _count_on_card(scene, card_in_play(scene, move.card), move.amount)
    elif move.counter in ("growth", "counter"):
        _count_on_hero(scene, move)
    elif move.counter == "acceleration":
        now = scene.board.acceleration
        scene.change(acceleration=_moved("The count of acceleration tokens", now, move.amount))
        scene.play.note(f"Acceleration tokens: {now} → {scene.board.acceleration}.", "villain-phase")
    else:
        counter = _tracked(scene, "counter", move.counter, f"{move.counter.replace('_', ' ')} counters")
        _moved(f"The count of {counter.title.lower()}", scene.count(counter.key), move.amount)
        scene.add_counters(counter, move.amount)


def villain_phase(scene: Scene, _move: VillainPhase) -> None:
    if scene.board.villain_phase:
        scene.play.forbid("This round’s villain phase has had its threat. End the round first.", "round")
    scene.play.label = f"Villain phase of round {scene.board.round}"
    scene.play.new_turn()
    scene.villain_phase()


def end_round(scene: Scene, _move: EndRound) -> None:
    if not scene.board.villain_phase:
        scene.play.forbid("The villain phase comes before the round ends.", "round")
    scene.play.label = f"End round {scene.board.round}"
    scene.play.new_turn()
    scene.end_round()


def give(scene: Scene, move: Give) -> None:
    seat = scene.campaign.seat(move.player) if move.player else None
    if seat is not None and not scene.board.heroes[seat].left:
        scene.play.forbid(f"{scene.name(seat)} is eliminated.", "elimination")
    if move.item != "first_player":
        scene.give(_tracked(scene, "holder", move.item, move.item.replace("_", " ").title()), seat)
    elif seat is None:
        raise Refusal("Say who is first player.")
    else:
        scene.lead(seat)
        scene.play.note(f"{scene.name(seat)} is first player.", "round")
