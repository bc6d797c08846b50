"""Camp Hammond and its Advanced Training deck."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.games.united.rules.catalogue import CAMP_HAMMOND
from assistant.games.united.rules.printed import TRAINING_CARDS, training_name
from assistant.games.united.rules.state import Battle, Training
from assistant.games.united.rules.villains import villain_of

Card = Annotated[int, Field(ge=1, le=len(TRAINING_CARDS))]
NONE_LEFT = "Camp Hammond cannot be used: every Advanced Training card is in front of a hero."


class Train(Move):
    do = "train"
    hero: Name
    drawn: tuple[Card, ...] | None = Field(default=None, title="Cards drawn from the real deck")


class Keep(Move):
    do = "keep"
    hero: Name
    card: Card


class UseTraining(Move):
    do = "use_training"
    hero: Name
    card: Card


def new_deck(battle: Battle, play: Play) -> Training:
    return Training(deck=play.dice.shuffled(f"training shuffle {battle.number}/0", TRAINING_CARDS))


def _without(pile: tuple[int, ...], cards: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(card for card in pile if card not in cards)


def _check_drawn(battle: Battle, piles: Training, drawn: tuple[int, ...], play: Play) -> None:
    due = min(2, len(piles.deck) + len(piles.discard))
    if len(set(drawn)) != len(drawn) or len(drawn) != due:
        raise Refusal(f"Name the {counted(due, 'card')} drawn, each once.", "training-draw")
    for card in drawn:
        if holder := next((hero for hero in battle.heroes if card in hero.training), None):
            raise Refusal(f"{training_name(battle, card)} is in front of {holder.name}.", "training-draw")
        if card in piles.discard and len(piles.deck) >= 2:
            play.forbid(f"{training_name(battle, card)} is in the discard pile.", "training-draw")
    if len(piles.deck) == 1 and piles.deck[0] not in drawn:
        last = training_name(battle, piles.deck[0])
        play.forbid(f"{last} is the last card of the deck, so it is drawn first.", "training-last-card")


def _warn(battle: Battle, seat: int, play: Play) -> None:
    camp = next((each for each in battle.locations if each.name == CAMP_HAMMOND), None)
    if battle.mirror and camp:
        hero = battle.heroes[seat]
        if battle.locations[hero.at] != camp:
            play.note(f"Check the board: {hero.name} is not at Camp Hammond.", "camp-hammond")
        if not camp.threat.cleared:
            play.note("Check the board: a Threat still covers Camp Hammond.", "camp-hammond")
        villain_of(battle).check_location_effect(camp, play)


def train(battle: Battle, move: Train, play: Play) -> Battle:
    seat = battle.seat(move.hero)
    name = battle.heroes[seat].name
    if battle.training is None:
        play.forbid("Camp Hammond is not one of this game's Locations.", "camp-hammond")
    if battle.heroes[seat].down and (battle.turn.begun or name in battle.banished):
        play.forbid(f"{name} is KO'd, and no effect reaches a hero who is down.", "knockout")
    elif battle.heroes[seat].down:  # A table that does not end its turns has no other way to tell.
        play.note(f"{name} was KO'd, and must have got up to train.", "getting-up")
        battle = battle.with_hero(seat, down=False)
    battle = _drop_offer(battle, play)
    piles = battle.training or new_deck(battle, play)
    if not piles.deck and not piles.discard:
        raise Refusal(NONE_LEFT, "training-last-card")
    if move.drawn is not None:
        _check_drawn(battle, piles, move.drawn, play)
    if len(piles.deck) < 2 and piles.discard:
        shuffled = play.dice.shuffled(f"training shuffle {battle.number}/{piles.shuffles + 1}", piles.discard)
        piles = Training(deck=piles.deck + shuffled, shuffles=piles.shuffles + 1)
        play.note(
            f"The deck runs out: {counted(len(shuffled), 'discard')} shuffled into a new one.", "training-last-card"
        )
    drawn = move.drawn or play.dice.deal("training draw", piles.deck, 2)
    play.label = f"{name} trains"
    keep = "keep one" if len(drawn) == 2 else "the only card left, to keep"
    play.note(f"{name} draws {listed(training_name(battle, card) for card in drawn)}: {keep}.", "training-draw")
    _warn(battle, seat, play)
    piles = piles.but(
        deck=_without(piles.deck, drawn), discard=_without(piles.discard, drawn), offered=drawn, offered_to=seat
    )
    return battle.but(training=piles, asked="training")


def _kept(battle: Battle, piles: Training, card: int, play: Play) -> Battle:
    hero, rest = battle.heroes[piles.offered_to], _without(piles.offered, (card,))
    under = "".join(f"; {training_name(battle, other)} goes under the deck" for other in rest)
    play.note(f"{hero.name} keeps {training_name(battle, card)}{under}.", "training-draw")
    battle = battle.with_hero(piles.offered_to, training=(*hero.training, card))
    return battle.but(training=piles.but(deck=piles.deck + rest, offered=()))


def keep(battle: Battle, move: Keep, play: Play) -> Battle:
    seat, piles = battle.seat(move.hero), battle.training
    name = battle.heroes[seat].name
    if piles is None or not piles.offered or piles.offered_to != seat:
        raise Refusal(f"{name} has not drawn any Advanced Training cards to choose from.", "training-draw")
    if move.card not in piles.offered:
        drew = listed(training_name(battle, card) for card in piles.offered)
        raise Refusal(f"{name} drew {drew}, not {training_name(battle, move.card)}.", "training-draw")
    play.label = f"{name} keeps {training_name(battle, move.card)}"
    return _kept(battle, piles, move.card, play)


def keep_last(battle: Battle, play: Play) -> Battle:
    """A lone card needs no choice. Two stay on offer: the next player often begins while a hero is still choosing."""
    piles = battle.training
    return _kept(battle, piles, piles.offered[0], play) if piles and len(piles.offered) == 1 else battle


def _drop_offer(battle: Battle, play: Play) -> Battle:
    battle = keep_last(battle, play)
    piles = battle.training
    if piles is None or not piles.offered:
        return battle
    name = battle.heroes[piles.offered_to].name
    play.note(f"{name} kept no training card: both go back on top of the deck.", "training-draw")
    return battle.but(training=piles.but(deck=piles.offered + piles.deck, offered=()))


def _discarded(battle: Battle, piles: Training, seat: int, cards: tuple[int, ...]) -> Battle:
    battle = battle.with_hero(seat, training=_without(battle.heroes[seat].training, cards))
    return battle.but(training=piles.but(discard=piles.discard + cards))


def use_training(battle: Battle, move: UseTraining, play: Play) -> Battle:
    seat, card = battle.seat(move.hero), training_name(battle, move.card)
    hero = battle.heroes[seat]
    if battle.training is None or move.card not in hero.training:
        raise Refusal(f"{hero.name} does not have {card}.", "training-use")
    effect = battle.fact(f"training-effect/{move.card}", "").rstrip(".") or "apply it, then discard it"
    play.label = f"{hero.name} uses {card}"
    play.note(f"{play.label}: {effect}.", "training-use")
    return _discarded(battle, battle.training, seat, (move.card,))


def discard_all(battle: Battle, seat: int, play: Play) -> Battle:
    if battle.training and battle.training.offered_to == seat:
        battle = _drop_offer(battle, play)
    hero = battle.heroes[seat]
    if battle.training is None or not hero.training:
        return battle
    play.note(f"{hero.name} discards {counted(len(hero.training), 'training card')}.", "training-ko")
    return _discarded(battle, battle.training, seat, hero.training)
