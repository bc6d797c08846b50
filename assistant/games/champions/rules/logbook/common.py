"""Parts that several of these campaigns are built from."""

from collections.abc import Iterable, Iterator

from assistant.core.words import counted, listed
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.special import Special
from assistant.games.champions.rules.declared import Pick, SetupStep
from assistant.games.champions.rules.logbook.state import Logbook
from assistant.games.champions.rules.state import CardInPlay


class Remembered(Special[Scene]):
    """A card that the victory form asks about, even if it has since gone from the board.

    The counter `entered:<code>` is 1 more than the seat that it came to, and `defeated:<code>` is 1 once it was.
    """

    def entered(self, scene: Scene, card: CardInPlay) -> None:
        scene.set_count(f"entered:{card.code}", 1 + (card.engaged or 0))

    def defeated(self, scene: Scene, card: CardInPlay) -> bool:
        scene.set_count(f"defeated:{card.code}", 1)
        return False


def options(titles: Iterable[str]) -> tuple[Pick, ...]:
    return tuple(Pick(title, title) for title in titles)


def healed(state: Logbook) -> list[str]:
    return [player.name for player in state.players if player.healed]


def token_steps(state: Logbook, rule: str) -> Iterator[SetupStep]:
    """Where each heal costs an acceleration token."""
    if names := healed(state):
        text = f"Place {counted(len(names), 'acceleration token')} on the main scheme"
        yield SetupStep("heal", text, f"For healing {listed(names)}.", rule)


def place_tokens(state: Logbook, scene: Scene) -> None:
    scene.change(acceleration=scene.board.acceleration + len(healed(state)))
