"""Cards coming into play and leaving it."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.core.model import Count, Model, Move, Name
from assistant.core.moved import answer_moved_names
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, named
from assistant.games.champions.rules.board.arrivals import kind_on_board, starting_conditions
from assistant.games.champions.rules.board.counters import card_in_play
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.stats import lasting_keywords
from assistant.games.champions.rules.encounter_sets import encounter_sets
from assistant.games.champions.rules.facts import EncounterCard, card_called, cards_in_set, encounter_cards
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.setup import nemesis_cards, obligation_cards
from assistant.games.champions.rules.state import CardId, CardInPlay, CardKind, Icon, PlayerName

MOST_CARDS = 60
MINION_FACT = "minion:"
MINION_DETAILS_FACT = "minion details:"
_Keyword = Literal["guard", "patrol", "stalwart", "toughness", "villainous"]


class MinionDetails(Model):
    """What is remembered of a typed-in minion, beside its hit points."""

    attack: Count | None = None
    scheme: Count | None = None
    victory: Count | None = None
    icons: tuple[Icon, ...] = Field(default=(), max_length=12)
    keywords: tuple[_Keyword, ...] = ()

    def in_words(self) -> str:
        numbers = {"ATK": self.attack, "SCH": self.scheme, "Victory": self.victory}
        known = (f"{name} {number}" for name, number in numbers.items() if number is not None)
        return ", ".join((*known, *self.keywords, *self.icons))


class AddCard(Move):
    """A card of this game by title, or with `kind` one that is typed in."""

    do = "add"
    card: Annotated[Name, Ref("encounter card")]
    player: PlayerName | None = Field(default=None, title="Player that it is with")
    kind: Literal["minion", "side_scheme", "other", "ally", "attachment"] | None = None
    start: Count | None = Field(default=None, title="Hit points, starting threat or counters")
    hinder: Count = Field(default=0, title="Hinder, in all")
    victory: Count | None = None
    icons: tuple[Icon, ...] = Field(default=(), max_length=12)
    keywords: tuple[_Keyword, ...] = ()
    attack: Count | None = Field(default=None, title="ATK, or what it adds to it")
    scheme: Count | None = Field(default=None, title="SCH, or what it adds to it")
    host: CardId | None = Field(default=None, title="Minion that it is attached to")
    revealed: bool = Field(default=True, title="It was revealed, not just put into play")


class ClearCard(Move):
    do = "clear"
    card: CardId
    how: Literal["defeated", "discarded", "removed"] = "defeated"


class Engage(Move):
    do = "engage"
    card: CardId
    player: PlayerName


def cards_in_game(scene: Scene) -> list[EncounterCard]:
    """Every encounter card that the app knows to be in this game."""
    campaign, attempt = scene.campaign, scene.attempt
    cards = [*rules_of(campaign).encounter_cards(campaign, attempt)]
    cards += (card for name in encounter_sets(campaign, attempt) for card in cards_in_set(name, campaign.content))
    cards += nemesis_cards(campaign)
    cards += filter(trackable, obligation_cards(campaign))
    if attempt.challenge:
        cards.append(scene.scenario.challenge_in(attempt.expert_mode))
    return list({card.code: card for card in cards}.values())


def trackable(card: EncounterCard) -> bool:
    if card.kind == "obligation":
        return bool(card.icons or card.attaches) or any(card.start)
    return card.kind in ("minion", "side_scheme", "attachment", "environment", "ally") and not card.fixed


def copies_left(scene: Scene, card: EncounterCard) -> int:
    board = scene.board
    out = sum(each.code == card.code for each in (*board.cards, *board.victory_display))
    held = (held for each in scene.tracked() if each.kind == "area" for held in scene.area(each.key))
    return card.copies - out - sum(each.owner is None and each.card == card.name for each in held)


def typed_minions(scene: Scene) -> dict[str, int]:
    facts = scene.campaign.facts
    return {key.removeprefix(MINION_FACT): value for key, value in facts.items() if key.startswith(MINION_FACT)}


def _still_in(scene: Scene, seat: int) -> None:
    if not scene.board.heroes[seat].left:
        scene.play.forbid(f"{scene.name(seat)} is eliminated, so nothing engages them.", "elimination")


def _host(scene: Scene, move: AddCard) -> str:
    if not move.host:
        return ""
    card = card_in_play(scene, move.host)
    if card.kind not in ("minion", "villain"):
        raise Refusal(f"{card.id} is not an enemy, so nothing is attached to it.", "attachments")
    return card.id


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
    card, remembered = card_called(move.card, cards), find(move.card, typed_minions(scene))
    if remembered and (card is None or kind_on_board(card) == "attachment"):
        details = MinionDetails.model_validate(scene.campaign.facts.get(MINION_DETAILS_FACT + remembered, {}))
        known = details.model_dump(exclude_defaults=True) | move.model_dump(exclude_defaults=True)
        again = AddCard.model_validate(known | {"card": remembered, "start": typed_minions(scene)[remembered]})
        _add_typed(scene, again, "minion", seat)
        return
    if card is None:
        everything = [each for each in encounter_cards(scene.campaign.content).values() if trackable(each)]
        card = card_called(move.card, everything) or named(move.card, cards, "card in this game", lambda c: c.name)
        scene.play.forbid(f"{card.name} is not among this game’s cards.", "modular-sets")
    if scene.campaign.content and copies_left(scene, card) <= 0:
        # Another set of this game may print the same card, and a defeated minion may come back as an ally.
        twins = [each for each in cards if each.name == card.name and each.kind in (card.kind, "ally")]
        card = next((each for each in twins if copies_left(scene, each) > 0), card)
    if copies_left(scene, card) <= 0:
        scene.play.forbid(f"{card.name} has {counted(card.copies, 'copy', 'copies')}, and none is left.", "board")
    if not move.revealed:
        card = card.unrevealed()
    scene.reveal(card, seat, host=_host(scene, move) if card.attaches == "enemy" else "")


def _remember_minion(scene: Scene, move: AddCard, hit_points: int) -> None:
    scene.campaign = scene.play.remember(scene.campaign, MINION_FACT + move.card, hit_points)
    details = move.model_dump(mode="json", include=set(MinionDetails.model_fields), exclude_defaults=True)
    key = MINION_DETAILS_FACT + move.card
    # A table of the first release replays as it did, and there a minion came back with its hit points alone.
    if scene.campaign.content and (details or key in scene.campaign.facts):
        scene.campaign = scene.play.remember(scene.campaign, key, details or None)


def _add_typed(scene: Scene, move: AddCard, kind: CardKind, seat: int) -> None:
    left = (move.start or 0) + (move.hinder if kind == "side_scheme" else 0)
    character = kind in ("minion", "ally")
    if not left and kind not in ("other", "attachment"):
        raise Refusal(f"Give {move.card} its {'hit points' if character else 'starting threat'}.", "board")
    on_hero = kind == "attachment" and move.player is not None and not move.host
    scene.enter(
        CardInPlay(
            id="",
            name=move.card,
            kind=kind,
            left=left,
            maximum=left if character else None,
            conditions=starting_conditions(move.keywords),
            engaged=seat if character or on_hero else None,
            icons=move.icons,
            keywords=lasting_keywords(sorted(set(move.keywords))),
            victory=move.victory,
            attack=move.attack,
            scheme=move.scheme,
            host=_host(scene, move) if kind == "attachment" and not on_hero else None,
        )
    )
    if kind == "minion":
        scene.play.note(f"{move.card} engaged {scene.name(seat)}: {counted(left, 'hit point')}.", "minions")
        _remember_minion(scene, move, left)
    elif kind == "ally":
        scene.play.note(f"{move.card} joined {scene.name(seat)}: {counted(left, 'hit point')}.", "allies")
    elif kind == "attachment":
        bearer = scene.name(seat if on_hero else scene.board.cards[-1].host or None)
        scene.play.note(f"{move.card} was attached to {bearer}.", "attachments")
    elif kind == "side_scheme":
        hinder = f"{move.start or 0} + Hinder {move.hinder} = " if move.hinder else ""
        scene.play.note(f"{move.card} entered play: {hinder}{left} threat.", "hinder" if hinder else "board")
    else:
        scene.play.note(f"{move.card} is on the board: it counts from {left}.", "free-counter")


def clear_card(scene: Scene, move: ClearCard) -> None:
    card = card_in_play(scene, move.card)
    if card.kind == "villain" and move.how == "defeated":
        # His scenario says what follows, just as when damage defeats him.
        if not card.left:
            raise Refusal(f"{card.id} has no hit points left.", "board")
        scene.play.note(f"{card.id} lost all {counted(card.left, 'hit point')}.", "board")
        scene.set_left(card.id, 0)
        return
    if card.kind in ("villain", "main_scheme"):
        scene.play.forbid(f"{card.id} leaves play only by the scenario’s own rules.", scene.rule)
    scene.leave(card, move.how)


def engage(scene: Scene, move: Engage) -> None:
    card, seat = card_in_play(scene, move.card), scene.campaign.seat(move.player)
    if card.kind != "minion":
        raise Refusal(f"{card.id} is not a minion.", "minions")
    _still_in(scene, seat)
    scene.put(card.id, engaged=seat)
    scene.play.note(f"{card.id} engaged {scene.name(seat)}.", "minions")
    if seat != card.engaged:
        scene.engaged(scene.card(card.id))


answer_moved_names(__name__)
