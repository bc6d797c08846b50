"""What happens to a hero: KO, getting up, banishment and tokens."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Answer, Move
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, folded
from assistant.games.united.rules import bam, catalogue, solo, whole_bam
from assistant.games.united.rules.battle import VILLAIN, Action, Battle, HeroName, LocationName
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.villains import villain_of

Change = Annotated[int, Field(ge=-20, le=20)]


class Knockout(Move):
    do = "ko"
    hero: HeroName
    replacement: HeroName | None = None


class Replace(Move):
    do = "replace"
    hero: HeroName = Field(title="Banished hero")
    replacement: HeroName


class GetUp(Move):
    do = "get_up"
    hero: HeroName


class Crisis(Move):
    """Crisis tokens for a hero, for a Location, or with neither for the villain's dashboard."""

    do = "crisis"
    hero: HeroName | None = None
    location: LocationName | None = None
    amount: Change = 1


class ActionToken(Move):
    do = "action_token"
    hero: HeroName
    kind: Action = "wild"
    amount: Change = 1


def admitted(name: str, locked: tuple[str, ...], play: Play) -> str:
    """The name of a hero who may join, as the catalogue spells it."""
    name = catalogue.spelled("heroes", name)
    if folded(name) == VILLAIN:
        raise Refusal("A hero cannot be called “villain”.")
    for pack in packs():
        pack.admit_hero(name, locked, play)
    return name


def knockout(battle: Battle, move: Knockout, play: Play) -> Battle:
    seat, villain = battle.seat(move.hero), villain_of(battle)
    hero = battle.heroes[seat]
    banishes = villain.banishes and not battle.solo
    if move.replacement and not banishes:
        raise Refusal(f"{villain.short} does not banish heroes, so nobody replaces {hero.name}.", "banishment")
    if hero.down:
        play.forbid(f"{hero.name} is already KO'd.", "knockout")
    play.label = f"{hero.name} is KO'd"
    play.note(f"{play.label}.", "knockout")
    if battle.turn.hero == seat:
        play.withdraw("turn")
    for fallen in range(len(battle.heroes)) if battle.solo else [seat]:
        for pack in packs():
            battle = pack.knocked_out(battle, fallen, play)
        battle = whole_bam.without(battle, fallen)
    battle = battle.with_hero(seat, down=True).but(knockouts=battle.knockouts + 1)
    if battle.solo and (battle := solo.knocked_out(battle, play)).result:
        return battle
    if (late := whole_bam.late_crisis(battle, seat)) and not banishes:
        back = Answer.of("Yes, take it back", Crisis(hero=hero.name, amount=-late))
        text = f"Did {hero.name} go down before the BAM!'s Crisis?"
        play.instruct(text, "knockout", "No effect reaches a hero who is down.", f"late-crisis/{seat}", [back])
    if walk := battle.bam:
        groups = (tuple(each for each in group if each != seat) for group in walk.choices)
        battle = battle.but(bam=walk.but(choices=tuple(group for group in groups if group)))
    if banishes:
        battle = villain.banished(battle, seat, play).but(banished=(*battle.banished, hero.name), asked="banishment")
        if move.replacement:
            battle = _replaced(battle, seat, move.replacement, play).but(asked="")
    # The villain is asked with no BAM! open, so that the one which an earlier KO left lit does not hide this one's.
    answered = villain.knocked_out(battle.but(bam=None), seat, play)
    if answered.result:
        return answered
    return bam.answer_knockout(answered, play) if answered.bam else answered.but(bam=battle.bam)


def _replaced(battle: Battle, seat: int, replacement: str, play: Play) -> Battle:
    name, old = admitted(replacement, battle.locked, play), battle.heroes[seat]
    if find(name, (hero.name for hero in battle.heroes)):
        raise Refusal(f"The replacement must be a different hero: {name} is at the table.", "banishment")
    if find(name, battle.banished):
        play.forbid(f"{name} is banished for the rest of this game.", "banishment")
    play.withdraw(f"banished/{seat}")
    villain_of(battle).bring_in(battle, old.name, name, play)
    for pack in packs():
        battle = pack.hero_replaced(battle, seat)
    banished = tuple(each for each in battle.banished if each != name)
    return battle.with_hero(seat, name=name, crisis=0).but(banished=banished)


def replace(battle: Battle, move: Replace, play: Play) -> Battle:
    seat = battle.seat(move.hero)
    if battle.heroes[seat].name not in battle.banished:
        play.forbid(f"{battle.heroes[seat].name} has not been banished.", "banishment")
    play.label = f"Replace {battle.heroes[seat].name}"
    return _replaced(battle, seat, move.replacement, play)


def get_up(battle: Battle, move: GetUp, play: Play) -> Battle:
    seat = battle.seat(move.hero)
    hero = battle.heroes[seat]
    if not hero.down:
        raise Refusal(f"{hero.name} is not KO'd.", "getting-up")
    if battle.solo:
        play.label = "The heroes get up"
        play.instruct("Stand all three heroes up, and draw up to 6 cards", "solo-ko")
        return battle.but(heroes=tuple(each.but(down=False) for each in battle.heroes))
    play.label = f"{hero.name} gets up"
    play.instruct(f"{hero.name}: get up and draw up to 4 cards", "getting-up")
    return battle.with_hero(seat, down=False)


def _changed(owner: str, held: int, amount: int, token: str, rule: str, play: Play) -> int:
    if not amount:
        raise Refusal("“amount” cannot be 0.")
    if held + amount < 0:
        raise Refusal(f"{owner} has {counted(held, token)}.", rule)
    play.label = f"{owner} {'gains' if amount > 0 else 'loses'} {counted(abs(amount), token)}"
    change = f"{'gained' if amount > 0 else 'lost'} {counted(abs(amount), token)}"
    play.note(f"{owner} {change}: now {held + amount}.", rule)
    return held + amount


def crisis(battle: Battle, move: Crisis, play: Play) -> Battle:
    def changed(owner: str, held: int) -> int:
        return _changed(owner, held, move.amount, "Crisis token", "crisis", play)

    if move.hero and move.location:
        raise Refusal("Crisis goes to a hero or to a Location, not both.")
    if move.location:
        place = battle.place(move.location)
        return battle.with_location(place, crisis=changed(battle.locations[place].name, battle.locations[place].crisis))
    if move.hero is None:
        return battle.but(crisis=changed("The dashboard", battle.crisis))
    seat = battle.seat(move.hero)
    hero = battle.heroes[seat]
    if hero.down and move.amount > 0:
        play.forbid(f"{hero.name} is KO'd, and no effect reaches a hero who is down.", "knockout")
    play.withdraw(f"late-crisis/{seat}")
    return battle.with_hero(seat, crisis=changed(hero.name, hero.crisis))


def action_token(battle: Battle, move: ActionToken, play: Play) -> Battle:
    seat = battle.seat(move.hero)
    if battle.solo:
        seat = 0  # The player's one pool of tokens is kept with the first hero.
    hero, token = battle.heroes[seat], f"{move.kind.capitalize()} token"
    held = _changed(
        "The player" if battle.solo else hero.name,
        hero.tokens.get(move.kind, 0),
        move.amount,
        token,
        "action-tokens",
        play,
    )
    return battle.with_hero(seat, tokens={kind: n for kind, n in {**hero.tokens, move.kind: held}.items() if n})


answer_moved_names(__name__)
