"""Camp Hammond and its Advanced Training deck."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Answer, Instruction, Move, State
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.games.united.packs.secret_invasion.state import InvasionBattle, Training
from assistant.games.united.rules.battle import HeroName, Location
from assistant.games.united.rules.villains import villain_of

CAMP_HAMMOND = "Camp Hammond"
TRAINING_CARDS = range(1, 17)
Card = Annotated[int, Field(ge=1, le=len(TRAINING_CARDS))]
NONE_LEFT = "Camp Hammond cannot be used: every Advanced Training card is in front of a hero."


class Train(Move):
    do = "train"
    hero: HeroName
    drawn: tuple[Card, ...] | None = Field(default=None, title="Cards drawn from the real deck")
    kept: Card | None = Field(default=None, title="Card kept from the real deck")


class Keep(Move):
    do = "keep"
    hero: HeroName
    card: Card


class UseTraining(Move):
    do = "use_training"
    hero: HeroName
    card: Card


def training_name(state: State, card: int) -> str:
    return state.fact(f"training/{card}", f"Card {card}")


def new_deck(battle: InvasionBattle, play: Play) -> Training:
    return Training(deck=play.dice.shuffled(f"training shuffle {battle.number}/0", TRAINING_CARDS))


def _without(pile: tuple[int, ...], cards: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(card for card in pile if card not in cards)


def _check_drawn(battle: InvasionBattle, piles: Training, drawn: tuple[int, ...], play: Play) -> None:
    due = min(2, len(piles.deck) + len(piles.discard))
    if len(set(drawn)) != len(drawn) or len(drawn) != due:
        raise Refusal(f"Name the {counted(due, 'card')} drawn, each once.", "training-draw")
    for card in drawn:
        _check_kept(battle, piles, card, play)
    if len(piles.deck) == 1 and piles.deck[0] not in drawn:
        last = training_name(battle, piles.deck[0])
        play.forbid(f"{last} is the last card of the deck, so it is drawn first.", "training-last-card")


def _under_threat(battle: InvasionBattle, camp: Location) -> bool:
    """Without the ring the app can tell only while no Threat at all has been cleared."""
    if battle.mirror or camp.threat.cleared:
        return not camp.threat.cleared
    villain = villain_of(battle)
    mission = villain.mission_for(battle, "cleared")
    if mission is None or mission.takes != "cleared":
        return False
    return battle.turn.begun and not villain.tokens_placed(battle, mission)


def _warn(battle: InvasionBattle, seat: int, play: Play) -> InvasionBattle:
    """Notes whatever speaks against training now. The table is the authority, so none of it refuses."""
    hero, camp = battle.heroes[seat], next((each for each in battle.locations if each.name == CAMP_HAMMOND), None)
    doubts = []
    if camp and battle.mirror and battle.locations[hero.at] != camp:
        doubts.append(f"{hero.name} is not at Camp Hammond")
    if camp and _under_threat(battle, camp):
        doubts.append("a Threat still covers Camp Hammond")
    if battle.turn.begun and seat in battle.trained:
        doubts.append(f"{hero.name} has already trained in this turn")
    play.withdraw("camp")
    if doubts:
        play.instruct(f"Check the board: {listed(doubts)}", "camp-hammond", key="camp")
    if camp and battle.mirror:
        villain_of(battle).check_location_effect(camp, play)
    return battle.but(trained=tuple(sorted({*battle.trained, seat})))


def _check_kept(battle: InvasionBattle, piles: Training, card: int, play: Play) -> None:
    if holder := next((hero for hero in battle.heroes if card in hero.training), None):
        raise Refusal(f"{training_name(battle, card)} is in front of {holder.name}.", "training-draw")
    if card in piles.discard and len(piles.deck) >= 2:
        play.forbid(f"{training_name(battle, card)} is in the discard pile.", "training-draw")


def question(battle: InvasionBattle, piles: Training) -> Instruction:
    name = battle.heroes[piles.offered_to].name
    answers = tuple(Answer.of(training_name(battle, card), Keep(hero=name, card=card)) for card in piles.offered)
    text = f"Which training card does {name} keep?" if len(answers) == 2 else f"{name}: keep the last training card"
    effects = [(training_name(battle, card), battle.fact(f"training-effect/{card}", "")) for card in piles.offered]
    detail = " ".join(f"{title}: {effect.rstrip('.')}." for title, effect in effects if effect)
    return Instruction(text=text, rule="training-draw", detail=detail, key="question/training", answers=answers)


def train(battle: InvasionBattle, move: Train, play: Play) -> InvasionBattle:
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
    if move.drawn is not None and move.kept is not None:
        raise Refusal("Name the cards drawn or the card kept, not both.", "training-draw")
    if move.drawn is not None:
        _check_drawn(battle, piles, move.drawn, play)
    if move.kept is not None:
        _check_kept(battle, piles, move.kept, play)
    if len(piles.deck) < 2 and piles.discard:
        shuffled = play.dice.shuffled(f"training shuffle {battle.number}/{piles.shuffles + 1}", piles.discard)
        piles = Training(deck=piles.deck + shuffled, shuffles=piles.shuffles + 1)
        text = f"The deck ran out: {counted(len(shuffled), 'discard')} shuffled into a new one."
        play.note(text, "training-last-card")
    play.label = f"{name} trains"
    if move.kept is not None:
        rest = piles.but(deck=_without(piles.deck, (move.kept,)), discard=_without(piles.discard, (move.kept,)))
        battle = _kept(battle, rest.but(offered=(move.kept,), offered_to=seat), move.kept, play)
        if rest.deck:
            play.withdraw("under")
            play.instruct(f"{name}: put the other training card under the deck", "training-draw", key="under")
        return _warn(battle, seat, play)
    drawn = move.drawn or play.dice.deal("training draw", piles.deck, 2)
    last = "" if len(drawn) == 2 else ", the only card left"
    play.note(f"{name} drew {listed(training_name(battle, card) for card in drawn)}{last}.", "training-draw")
    battle = _warn(battle, seat, play)
    piles = piles.but(
        deck=_without(piles.deck, drawn), discard=_without(piles.discard, drawn), offered=drawn, offered_to=seat
    )
    return battle.but(training=piles, asked="training")


def _kept(battle: InvasionBattle, piles: Training, card: int, play: Play) -> InvasionBattle:
    hero, rest = battle.heroes[piles.offered_to], _without(piles.offered, (card,))
    under = "".join(f"; {training_name(battle, other)} went under the deck" for other in rest)
    play.note(f"{hero.name} kept {training_name(battle, card)}{under}.", "training-draw")
    battle = battle.with_hero(piles.offered_to, training=(*hero.training, card))
    return battle.but(training=piles.but(deck=piles.deck + rest, offered=()))


def keep(battle: InvasionBattle, move: Keep, play: Play) -> InvasionBattle:
    seat, piles = battle.seat(move.hero), battle.training
    name = battle.heroes[seat].name
    if piles is None or not piles.offered or piles.offered_to != seat:
        raise Refusal(f"{name} has not drawn any Advanced Training cards to choose from.", "training-draw")
    if move.card not in piles.offered:
        drew = listed(training_name(battle, card) for card in piles.offered)
        raise Refusal(f"{name} drew {drew}, not {training_name(battle, move.card)}.", "training-draw")
    play.label = f"{name} keeps {training_name(battle, move.card)}"
    return _kept(battle, piles, move.card, play)


def keep_last(battle: InvasionBattle, play: Play) -> InvasionBattle:
    """A lone card needs no choice. Two stay on offer: the next player often begins while a hero is still choosing."""
    piles = battle.training
    return _kept(battle, piles, piles.offered[0], play) if piles and len(piles.offered) == 1 else battle


def _drop_offer(battle: InvasionBattle, play: Play) -> InvasionBattle:
    battle = keep_last(battle, play)
    piles = battle.training
    if piles is None or not piles.offered:
        return battle
    name = battle.heroes[piles.offered_to].name
    play.note(f"{name} kept no training card: both went back on top of the deck.", "training-draw")
    return battle.but(training=piles.but(deck=piles.offered + piles.deck, offered=()))


def _discarded(battle: InvasionBattle, piles: Training, seat: int, cards: tuple[int, ...]) -> InvasionBattle:
    battle = battle.with_hero(seat, training=_without(battle.heroes[seat].training, cards))
    return battle.but(training=piles.but(discard=piles.discard + cards))


def use_training(battle: InvasionBattle, move: UseTraining, play: Play) -> InvasionBattle:
    seat, card = battle.seat(move.hero), training_name(battle, move.card)
    hero = battle.heroes[seat]
    if battle.training is None or move.card not in hero.training:
        raise Refusal(f"{hero.name} does not have {card}.", "training-use")
    effect = battle.fact(f"training-effect/{move.card}", "")
    play.label = f"{hero.name} uses {card}"
    play.instruct(f"{hero.name}: apply {card}, then discard it", "training-use", effect)
    return _discarded(battle, battle.training, seat, (move.card,))


def discard_all(battle: InvasionBattle, seat: int, play: Play) -> InvasionBattle:
    if battle.training and battle.training.offered_to == seat:
        battle = _drop_offer(battle, play)
    hero = battle.heroes[seat]
    if battle.training is None or not hero.training:
        return battle
    play.instruct(f"{hero.name}: discard {counted(len(hero.training), 'training card')}", "training-ko")
    return _discarded(battle, battle.training, seat, hero.training)
