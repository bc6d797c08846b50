"""How a Scheme or a Mastermind changes the set-up, as its card says."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

_NONE = (0, 0, 0, 0, 0)


class Need(NamedTuple):
    """Heroes, groups or Masterminds that a card asks for. With no names, team or keyword, any will do."""

    part: str
    names: tuple[str, ...] = ()
    """Any of these, by printed name."""
    named: tuple[str, ...] = ()
    """Any with one of these words in its name."""
    team: str = ""
    keyword: str = ""
    number: int = 1
    exactly: bool = False
    optional: bool = False
    """The card lets another stand in."""
    extra: bool = False
    """It is the extra Henchman Group, which a solo game does not trim."""
    role: str = ""
    """What it is used as. Only those that come on top of the usual Heroes and groups have one."""
    cards: int = 0
    each: int = 0
    """Cards for each player."""
    into: str = "table"
    """`table`, or the `villain` or `hero` deck."""
    how: str = ""
    leads: bool = False
    """The Villain Group that this Mastermind leads joins the Villain Deck."""


class Batch(NamedTuple):
    """Cards of a fixed kind, such as Bystanders, that go somewhere unusual."""

    text: str
    into: str
    """`table`, the `villain` or `hero` deck, or the players' `start` decks."""
    cards: int = 0
    each: int = 0
    per_hero: int = 0
    by_players: Sequence[int] = _NONE
    how: str = ""
    group: str = ""
    """The Villain Group that they are taken out of."""
    off_hero_deck: bool = False

    def size(self, players: int, heroes: int) -> int:
        return self.cards + self.each * players + self.per_hero * heroes + self.by_players[players - 1]


class Changes(NamedTuple):
    """A list of five numbers is for one to five players. A 0 leaves the usual number."""

    extra_heroes: Sequence[int] = _NONE
    extra_groups: Sequence[int] = _NONE
    extra_bystanders: Sequence[int] = _NONE
    no_bystanders: bool = False
    least_players: int = 1
    least_groups: int = 0
    halves: bool = False
    """Twice the groups, with half the cards of each."""
    needs: Sequence[Need] = ()
    batches: Sequence[Batch] = ()
    teams: Sequence[int] = ()
    """So many Heroes of each of as many teams. The other Heroes are of none of them."""
    team: str = ""
    """The team that the card names, where another may stand in."""
    distinct_names: bool = False
    solo_henchmen: int = 0
    extra_role: str = ""
    """What the extra Henchman Group is called."""
    twists_per_group: int = 0
    twists_with: Mapping[str, int] = MappingProxyType({})
    """The number of Twists against these Masterminds."""
    tactics: int = 0
    tactics_in_deck: bool = False
    wounds: int = 0
    officers: int = 0
    hq: int = 0
    hand: int = 0
    last: str = ""
    """What is still to do once the cards are out."""

    @property
    def widens(self) -> bool:
        """Whether it makes room for cards that would otherwise have none."""
        return any(self.extra_heroes) or any(self.extra_groups) or any(need.role for need in self.needs)


def read_changes(raw: Any) -> Changes:
    needs = [
        Need(**each | {key: tuple(each.get(key, ())) for key in ("names", "named")}) for each in raw.get("needs", ())
    ]
    return Changes(**raw | {"needs": needs, "batches": [Batch(**each) for each in raw.get("batches", ())]})
