"""What the app knows of each kind of card. The files in `resources/legendary/` have these fields."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from assistant.games.legendary.rules.changes import Changes


class HeroCard(NamedTuple):
    name: str
    cost: int
    copies: int = 0
    hero_class: str = ""
    attack: int = 0
    keywords: Sequence[str] = ()
    formations: Sequence[str] = ()
    clone_when: str = ""
    clone_needs: str = ""
    reminder: str = ""
    box: str = ""
    second_class: str = ""
    transformed: bool = False
    """It starts outside the Hero Deck, and is not among its Hero's 14."""


class Hero(NamedTuple):
    name: str
    box: str
    cards: Sequence[HeroCard]
    team: str = ""
    printed: str = ""
    """The name on the card, where an earlier card has taken it."""
    also_in: str = ""
    """A later box that has it too."""


class Villain(NamedTuple):
    name: str
    copies: int = 0
    attack: int | None = None
    """None where it is the cost of a Hero."""
    vp: int = 0
    keywords: Sequence[str] = ()
    prey: str = ""
    """What the players compare: “fewest Tech cards”."""
    ambush: str = ""
    fight: str = ""
    escape: str = ""
    finish: str = ""
    special: str = ""
    captures: int = 0
    holds_hero: bool = False
    becomes: str = ""
    """`hero` or `bystander`, for a card that is no Villain once it is beaten."""
    box: str = ""
    traits: Sequence[str] = ()
    """The ids of its keywords, which are what the rules go by."""
    preys_on: str = ""
    """`fewest` or `most`."""
    from_deck: bool = True
    """False for a card that is turned into a Villain outside the Villain Deck."""
    has: Sequence[str] = ()
    """Which of `ambush`, `fight` and `escape` it has, where the app holds no words for them."""
    varies: bool = False
    """Its Attack depends on something that the app does not follow."""
    printed: str = ""
    vp_varies: bool = False
    kind: str = ""
    """`trap`, `location`, `weapon` or `scheme`, for a card of a group that takes no city space."""
    ascends: bool = False
    """It can become a Mastermind."""


class Group(NamedTuple):
    name: str
    box: str
    cards: Sequence[Villain]
    henchmen: bool = False
    printed: str = ""
    also_in: str = ""


class Tactic(NamedTuple):
    name: str
    fight: str = ""
    attack: int | None = None
    """Given where the Tactic ascends as a Mastermind."""
    strike: str = ""
    other_players: bool = False
    """Its effect falls on the other players, which a solo mode reads in its own way."""
    epic_attack: int | None = None
    """This and the rest are given for the Tactics of a Mastermind that adapts."""
    epic_strike: str = ""
    special: str = ""
    varies: bool = False
    vp: int = 0
    """Given where it differs from the Mastermind's."""


class Side(NamedTuple):
    """One face of a Mastermind, such as the back of one that Transforms."""

    name: str
    attack: int
    strike: str
    special: str = ""
    varies: bool = False


class Bystander(NamedTuple):
    name: str
    box: str
    rescue: str
    copies: int = 1
    hero: bool = False
    """It is gained as a Hero, and scores nothing."""
    also_in: str = ""


class Minion(NamedTuple):
    name: str
    attack: int
    epic_attack: int
    strike: str
    epic_strike: str


class Boost(NamedTuple):
    """The Attack that a Mastermind or a Scheme gives to Villains."""

    amount: int = 0
    """0 where it depends on something that the app does not follow, so that the players set it."""
    epic_amount: int = 0
    groups: Sequence[str] = ()
    """With none, it is for every Villain."""
    henchmen: bool = False
    """It is for Henchmen only."""
    space: str = ""
    per_twist: bool = False
    """It is given once for each stacked Twist."""


class Mastermind(NamedTuple):
    name: str
    box: str = ""
    attack: int = 0
    epic_attack: int = 0
    vp: int = 0
    leads: str = ""
    leads_henchmen: Sequence[str] = ()
    """Any one of these."""
    strike: str = "Follow the Mastermind's card."
    epic_strike: str = ""
    special: str = ""
    prey: str = ""
    finish: str = ""
    solo_finish: str = ""
    epic_finish: str = ""
    epic_solo_finish: str = ""
    shatter_cost: int = 0
    epic_shatter_cost: int = 0
    minion: Minion | None = None
    tactics: Sequence[Tactic] = ()
    preys_on: str = ""
    turned: str = ""
    """The Villain that its Master Strikes become."""
    varies: bool = False
    traits: Sequence[str] = ()
    printed: str = ""
    also_in: str = ""
    keywords: Sequence[str] = ()
    leads_any: Sequence[str] = ()
    """Any one of these Villain Groups."""
    leads_text: str = ""
    """Always Leads in words, where it is not a group's name."""
    leads_in_solo: bool = False
    epic_special: str = ""
    epic_turned: str = ""
    evil: str = ""
    """Its own way to win."""
    reverse: Side | None = None
    adapts: bool = False
    """It has no card of its own: the top Tactic is the Mastermind."""
    city_per_strike: int = 0
    """The spaces that each Master Strike adds to the far end of the city."""
    bystander_vp: int = 1
    epic_bystander_vp: int = 1
    changes: Changes = Changes()
    epic_changes: Changes | None = None
    doubt: str = ""
    """Where the sources differ, or are silent."""
    boost: Boost | None = None

    @property
    def has_epic(self) -> bool:
        return bool(self.epic_attack or self.epic_strike)

    def changes_for(self, epic: bool) -> Changes:
        return (self.epic_changes if epic else None) or self.changes


class Scheme(NamedTuple):
    name: str
    box: str = ""
    side: str = ""
    reverse: str = ""
    aliases: Sequence[str] = ()
    twist: str = "Follow the Scheme's card."
    special: str = ""
    unveils_at: int = 0
    leaving: str = ""
    extra: str = ""
    stack: str = ""
    turned: str = ""
    """The Villain that this Scheme makes out of other cards."""
    goal: str = ""
    counts: str = ""
    """The field of the state that is compared with `limit`."""
    limit: int = 0
    decks: Sequence[str] = ()
    """Evil Wins when one of these runs out."""
    twists: int = 0
    twists_by_players: Sequence[int] = ()
    stacked: int = 0
    heroes: Sequence[int] = ()
    hero_cards: int = 0
    bystanders: int = 0
    wounds_each: int = 0
    needs_group: str = ""
    extra_henchmen: int = 0
    not_original_solo: bool = False
    city: Sequence[str] = ()
    """Its spaces from the entrance on, where they are not the usual five."""
    printed: str = ""
    also_in: str = ""
    keywords: Sequence[str] = ()
    lines: Mapping[str, str] = MappingProxyType({})
    """What particular Twists do, by their numbers: “1-5”, “2,4,6”."""
    stacks_on: str = ""
    """The numbers of the Twists that go to `stack`, if not all do."""
    returns: bool = False
    """A Twist may go back into the Villain Deck."""
    limit_each: int = 0
    """Added to `limit` for each player."""
    escapes_of: Sequence[str] = ()
    """The groups and Villains whose escapes the tally counts."""
    evil: str = ""
    """A way for Evil to win that the app does not count."""
    city_by_twist: Sequence[int] = ()
    """The number of spaces after each Twist."""
    city_loses_entrance: bool = False
    """It shrinks at the entrance, and not at the far end."""
    split_city: bool = False
    """There are several cities, which one row cannot mirror."""
    plays_as: str = ""
    """An earlier Scheme that it only renames."""
    changes: Changes = Changes()
    doubt: str = ""
    boost: Boost | None = None

    def line(self, number: int) -> str:
        """What the Twist with this number does."""
        return next((text for numbers, text in self.lines.items() if among(number, numbers)), self.twist)

    def limit_for(self, players: int) -> int:
        return self.limit + self.limit_each * players


def among(number: int, numbers: str) -> bool:
    """Whether the number is in a list such as “1-5” or “2,4,6”."""
    spans = (each.split("-") for each in numbers.split(","))
    return any(int(span[0]) <= number <= int(span[-1]) for span in spans)
