"""An out-of-play area of a scenario's own, such as one where the villain keeps the players' cards."""

from pydantic import Field

from assistant.core.model import Move, Name, Prose, spliced
from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.games.champions.rules.board.cards import MOST_CARDS, cards_in_game
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.decks import titles_of
from assistant.games.champions.rules.state import Held, PlayerName


class Collect(Move):
    do = "collect"
    card: Prose = Field(default="", max_length=80)
    owner: PlayerName | None = None
    from_play: bool = Field(default=False, title="Discarded from play")
    instruction: Prose = Field(default="", title="Instruction that this answers")


class Release(Move):
    """Takes a card out of the area; one with no title yet, if `card` is empty."""

    do = "release"
    card: Prose = ""
    owner: PlayerName | None = None


class NameCollected(Move):
    do = "name_collected"
    card: Name
    owner: PlayerName | None = None
    was: Prose = Field(default="", title="Its title until now")


def _area(scene: Scene) -> Tracked:
    found = next((each for each in scene.tracked() if each.kind == "area"), None)
    if found is None:
        raise Refusal(f"{scene.scenario.name} collects no cards.", "board")
    return found


def _held(scene: Scene, title: str, owner: str | None) -> Held:
    seat = scene.campaign.seat(owner) if owner else None
    known = [card.name for card in cards_in_game(scene)] if seat is None else titles_of(scene.campaign, seat)
    return Held(card=find(title, known) or " ".join(title.split()), owner=seat)


def _place_of(scene: Scene, area: Tracked, wanted: Held) -> int:
    for place, each in enumerate(scene.area(area.key)):
        if (folded(each.card), each.owner) == (folded(wanted.card), wanted.owner):
            return place
    whose = "among its encounter cards" if wanted.owner is None else f"of {scene.name(wanted.owner)}’s"
    raise Refusal(f"{area.title} has no {wanted.card[:80] or 'unnamed card'} {whose}.", area.rule)


def collect(scene: Scene, move: Collect) -> None:
    area = _area(scene)
    if len(scene.area(area.key)) >= MOST_CARDS:
        raise Refusal(f"{area.title} is past its limit, and the board lists at most {MOST_CARDS} cards.")
    scene.play.withdraw(move.instruction)
    scene.collect(_held(scene, move.card, move.owner), move.from_play)


def release(scene: Scene, move: Release) -> None:
    area = _area(scene)
    cards = list(scene.area(area.key))
    freed = cards.pop(_place_of(scene, area, _held(scene, move.card, move.owner)))
    scene.set_area(area.key, cards)
    scene.play.note(f"{freed.card or 'A card'} left {area.title}: {len(cards)} remain there.", area.rule)


def name_collected(scene: Scene, move: NameCollected) -> None:
    area, card = _area(scene), _held(scene, move.card, move.owner)
    scene.set_area(area.key, spliced(scene.area(area.key), _place_of(scene, area, card.but(card=move.was)), card))
    scene.play.note(f"The collected card is {card.card}.", area.rule)
