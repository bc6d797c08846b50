"""What is printed on the Locations, and using an End of Turn effect."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from assistant.core.model import Answer, Move
from assistant.core.play import Play
from assistant.core.words import counted, listed
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import Battle, Threat
from assistant.games.united.rules.printed import threat_card
from assistant.games.united.rules.villains import villain_of

Gift = Literal["move", "attack", "heroic", "wild", "rescued"]


class LocationCard(NamedTuple):
    name: str
    since: int
    slots: int
    effect: str = ""
    civilians: int = 0
    thugs: int = 0
    must: bool = False
    always: str = ""
    """A rule that holds at other times than the end of a turn."""
    gives: Sequence[Gift] = ()
    """What the hero may choose from, where the effect is only that."""
    scanned: bool = False
    """Whether it was read from a scan of the card, and not from one fan source."""
    henchman_bonus: int = 0
    """The health that a Henchman has here beyond its printed value."""

    @property
    def tokens(self) -> str:
        """“2 Civilians and 1 Thug”."""
        counts = (self.civilians, "Civilian"), (self.thugs, "Thug")
        return listed(counted(count, kind) for count, kind in counts if count) or "no tokens"

    @property
    def about(self) -> str:
        effect = f"End of turn{', not optional' if self.must else ''}: {self.effect}"
        slots = f"{self.slots} slots, starting with {self.tokens}."
        doubt = "" if self.scanned else "From one fan source: check your tile."
        return " ".join(filter(None, (slots, self.effect and effect, self.always, doubt)))


class UseLocation(Move):
    """Takes what the Location's End of Turn effect gives to the hero whose turn it is."""

    do = "use_location"
    take: Gift


@cache
def _cards(name: str) -> list[LocationCard]:
    return [LocationCard(**each) for each in catalogue.entries("locations", name)]


def card_of(name: str, content: int) -> LocationCard | None:
    return next((each for each in _cards(name) if each.since <= content), None) if content else None


def henchman_bonus(battle: Battle, location: str) -> int:
    card = card_of(location, battle.content)
    return card.henchman_bonus if card else 0


def henchman_health(battle: Battle, threat: Threat, location: str) -> int | None:
    """What is left of it; None unless this is a Henchman in play whose printed health is known."""
    full = threat_card(battle, threat).health_against(len(battle.heroes))
    return max(1, full + henchman_bonus(battle, location) - threat.damage) if full and not threat.cleared else None


def usable(battle: Battle, seat: int) -> LocationCard | None:
    """The Location whose effect this hero could end the turn with."""
    location = battle.locations[battle.heroes[seat].at]
    stopped = location.crisis and villain_of(battle).crisis_stops_effects
    if not battle.mirror or not location.threat.cleared or stopped or battle.turn.location_used:
        return None
    return card_of(location.name, battle.content)


def offer(battle: Battle, seat: int, play: Play) -> None:
    """Tells the turn's hero what their Location offers, in place of any earlier such offer."""
    play.withdraw("location-effect")
    if (card := usable(battle, seat)) and card.effect:
        answers = [
            Answer.of("Rescue" if gift == "rescued" else gift.capitalize(), UseLocation(take=gift))
            for gift in card.gives
        ]
        text = f"End here: {'resolve' if card.must else 'you may use'} {catalogue.unbracketed(card.name)}"
        play.instruct(text, "location-effects", card.effect, "location-effect", answers)
