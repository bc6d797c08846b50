"""Parts that several of these campaigns are built from."""

from collections.abc import Callable, Iterable, Iterator

from assistant.core.words import counted, listed
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.declared import Pick, SetupStep
from assistant.games.champions.rules.logbook.state import Logbook
from assistant.games.champions.rules.state import CardInPlay


class Remembered(Special[Scene]):
    """A card that the victory form asks about, even if it has since gone from the board."""

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        scene.set_count(f"entered:{card.code}", 1 + (card.engaged or 0))

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        scene.set_count(f"defeated:{card.code}", 1)
        return False


def came_to(scene: Scene, code: str) -> int | None:
    """The seat that a `Remembered` card came to, which is 0 for one that is nobody's; None if it never came."""
    place = scene.count(f"entered:{code}")
    return place - 1 if place else None


def has_entered(scene: Scene, code: str) -> bool:
    return came_to(scene, code) is not None


def was_defeated(scene: Scene, code: str) -> bool:
    return bool(scene.count(f"defeated:{code}"))


def by_player(state: Logbook, titles: Callable[[int], Iterable[str]]) -> str:
    """A step's detail, such as “Ana: Elektra. Bo: Blink.”, without the seats that have no titles."""
    held = ((state.name_at(seat), listed(filter(None, titles(seat)))) for seat in state.seats)
    return " ".join(f"{name}: {cards}." for name, cards in held if cards)


def lost_card_steps(state: Logbook, step_id: str, rule: str) -> Iterator[SetupStep]:
    if state.lost_cards:
        text = f"Leave out of the decks: {listed(state.lost_cards)}"
        yield SetupStep(step_id, text, "Fill up any deck that is now too small.", rule)


def options(titles: Iterable[str]) -> tuple[Pick, ...]:
    return tuple(Pick(title, title) for title in titles)


def token_steps(state: Logbook, rule: str, where: str = "the main scheme") -> Iterator[SetupStep]:
    """Where each heal costs an acceleration token."""
    if state.healed:
        text = f"Place {counted(len(state.healed), 'acceleration token')} on {where}"
        yield SetupStep("heal", text, f"For healing {listed(state.healed)}.", rule)


def place_tokens(state: Logbook, scene: Scene) -> None:
    scene.change(acceleration=scene.board.acceleration + len(state.healed))
