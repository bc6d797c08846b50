"""Cards coming into play and leaving it, and The Collection."""

from functools import cache
from typing import Literal

from pydantic import Field

from assistant.core.model import Count, Move, Name, Prose
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, folded, named
from assistant.games.champions.rules import setup
from assistant.games.champions.rules.board.counters import card_in_play
from assistant.games.champions.rules.board.scenarios import Museum
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.decks import titles_of
from assistant.games.champions.rules.facts import EncounterCard, card_called, encounter_cards, starters
from assistant.games.champions.rules.state import CardInPlay, CardKind, Held, Icon

MOST_CARDS = 60
MINION_FACT = "minion:"
_OTHERS_TRACKED = ("16110", "16124", "16126")
"""Attachments with counters or icons. The board has no use for the rest."""


class AddCard(Move):
    """A card of this game by title, or with `kind` one that is typed in."""

    do = "add"
    card: Name
    player: Name | None = Field(default=None, title="Engaged player")
    kind: CardKind | None = None
    start: Count | None = Field(default=None, title="Hit points, starting threat or counters")
    hinder: Count = Field(default=0, title="Hinder, in all")
    victory: Count | None = None
    icons: tuple[Icon, ...] = Field(default=(), max_length=12)
    keywords: tuple[Literal["guard", "patrol", "stalwart", "toughness", "villainous"], ...] = ()


class ClearCard(Move):
    do = "clear"
    card: Name
    how: Literal["defeated", "discarded", "removed"] = "defeated"


class Engage(Move):
    do = "engage"
    card: Name
    player: Name


class Collect(Move):
    do = "collect"
    card: Prose = Field(default="", max_length=80)
    owner: Name | None = None
    from_play: bool = Field(default=False, title="Discarded from play")


class Release(Move):
    """Takes a card out of The Collection; one with no title yet, if `card` is empty."""

    do = "release"
    card: Prose = ""
    owner: Name | None = None


class NameCollected(Move):
    do = "name_collected"
    card: Name
    owner: Name | None = None
    was: Prose = Field(default="", title="Its title until now")


@cache
def _cards_of(sets: tuple[str, ...]) -> list[EncounterCard]:
    return [card for name in sets for card in encounter_cards().values() if card.set == name]


def cards_in_game(scene: Scene) -> list[EncounterCard]:
    """Every encounter card that the app knows to be in this game."""
    campaign, attempt = scene.campaign, scene.attempt
    nemeses = [starters()[player.hero_code].nemesis for player in campaign.players if player.hero_code in starters()]
    cards = [*setup.headhunter_cards(campaign), *_cards_of((*setup.encounter_sets(campaign, attempt), *nemeses))]
    if attempt.challenge:
        cards.append(scene.scenario.challenge_in(attempt.expert_mode))
    if setup.in_campaign(campaign, 4):
        cards += (encounter_cards()[code] for code in campaign.artifacts)
    return list({card.code: card for card in cards}.values())


def trackable(card: EncounterCard) -> bool:
    return card.kind in ("minion", "side_scheme") or card.code in _OTHERS_TRACKED


def copies_left(scene: Scene, card: EncounterCard) -> int:
    board = scene.board
    out = sum(each.code == card.code for each in (*board.cards, *board.victory_display))
    return card.copies - out - sum(each.owner is None and each.card == card.name for each in board.collection)


def typed_minions(scene: Scene) -> dict[str, int]:
    facts = scene.campaign.facts
    return {key.removeprefix(MINION_FACT): value for key, value in facts.items() if key.startswith(MINION_FACT)}


def _still_in(scene: Scene, seat: int) -> None:
    if not scene.board.heroes[seat].left:
        scene.play.forbid(f"{scene.name(seat)} is eliminated, so nothing engages them.", "elimination")


def add_card(scene: Scene, move: AddCard) -> None:
    if len(scene.board.cards) >= MOST_CARDS:
        raise Refusal(f"The board holds at most {MOST_CARDS} cards.")
    seat = scene.campaign.seat(move.player) if move.player else scene.board.first_player
    if move.player:
        _still_in(scene, seat)
    if move.kind:
        _add_typed(scene, move, move.kind, seat)
        return
    cards = [card for card in cards_in_game(scene) if trackable(card)]
    card = card_called(move.card, cards)
    if card is None and (remembered := find(move.card, typed_minions(scene))):
        _add_typed(scene, move.but(card=remembered, start=typed_minions(scene)[remembered]), "minion", seat)
        return
    if card is None:
        everything = [each for each in encounter_cards().values() if trackable(each)]
        card = card_called(move.card, everything) or named(move.card, cards, "card in this game", lambda c: c.name)
        scene.play.forbid(f"{card.name} is not among this game’s cards.", "modular-sets")
    if copies_left(scene, card) <= 0:
        scene.play.forbid(f"{card.name} has {counted(card.copies, 'copy', 'copies')}, and none is left.", "board")
    scene.reveal(card, seat)


def _add_typed(scene: Scene, move: AddCard, kind: CardKind, seat: int) -> None:
    left = (move.start or 0) + (move.hinder if kind == "side_scheme" else 0)
    if not left and kind != "other":
        raise Refusal(f"Give {move.card} its {'hit points' if kind == 'minion' else 'starting threat'}.", "board")
    scene.enter(
        CardInPlay(
            id="",
            name=move.card,
            kind=kind,
            left=left,
            conditions=("stalwart",) * ("stalwart" in move.keywords) + ("tough",) * ("toughness" in move.keywords),
            engaged=seat if kind == "minion" else None,
            icons=move.icons,
            keywords=tuple(sorted(set(move.keywords) - {"stalwart", "toughness"})),
            victory=move.victory,
        )
    )
    if kind == "minion":
        scene.play.note(f"{move.card} engages {scene.name(seat)}: {counted(left, 'hit point')}.", "minions")
        scene.campaign = scene.play.remember(scene.campaign, MINION_FACT + move.card, left)
    elif kind == "side_scheme":
        hinder = f"{move.start or 0} + Hinder {move.hinder} = " if move.hinder else ""
        scene.play.note(f"{move.card} enters play: {hinder}{left} threat.", "hinder" if hinder else "board")
    else:
        scene.play.note(f"{move.card} is on the board: it counts from {left}.", "free-counter")


def clear_card(scene: Scene, move: ClearCard) -> None:
    scene.leave(card_in_play(scene, move.card), move.how)


def engage(scene: Scene, move: Engage) -> None:
    card, seat = card_in_play(scene, move.card), scene.campaign.seat(move.player)
    if card.kind != "minion":
        raise Refusal(f"{card.id} is not a minion.", "minions")
    _still_in(scene, seat)
    scene.put(card.id, engaged=seat)
    scene.play.note(f"{card.id} engages {scene.name(seat)}.", "minions")


def _museum(scene: Scene) -> Museum:
    if not isinstance(scene, Museum):
        raise Refusal("The Collection belongs to Infiltrate the Museum.", "collection")
    return scene


def _held(scene: Scene, title: str, owner: str | None) -> Held:
    seat = scene.campaign.seat(owner) if owner else None
    known = [card.name for card in cards_in_game(scene)] if seat is None else titles_of(scene.campaign, seat)
    return Held(card=find(title, known) or " ".join(title.split()), owner=seat)


def _place_of(scene: Scene, wanted: Held) -> int:
    for place, each in enumerate(_museum(scene).board.collection):
        if (folded(each.card), each.owner) == (folded(wanted.card), wanted.owner):
            return place
    whose = "among its encounter cards" if wanted.owner is None else f"of {scene.name(wanted.owner)}’s"
    raise Refusal(f"The Collection has no {wanted.card[:80] or 'unnamed card'} {whose}.", "collection")


def collect(scene: Scene, move: Collect) -> None:
    if len(scene.board.collection) >= MOST_CARDS:
        raise Refusal(f"The Collection is past its limit, and the board lists at most {MOST_CARDS} cards.")
    _museum(scene).collect(_held(scene, move.card, move.owner), move.from_play)


def release(scene: Scene, move: Release) -> None:
    cards = list(scene.board.collection)
    freed = cards.pop(_place_of(scene, _held(scene, move.card, move.owner)))
    scene.change(collection=tuple(cards))
    scene.play.note(f"{freed.card or 'A card'} leaves The Collection: {len(cards)} left there.", "collection")


def name_collected(scene: Scene, move: NameCollected) -> None:
    cards, card = list(scene.board.collection), _held(scene, move.card, move.owner)
    cards[_place_of(scene, card.but(card=move.was))] = card
    scene.change(collection=tuple(cards))
    scene.play.note(f"The collected card is {card.card}.", "collection")
