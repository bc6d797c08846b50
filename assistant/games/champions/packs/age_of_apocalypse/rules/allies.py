"""The allies that the players have sent to the mission, for groups who keep track of them."""

from dataclasses import dataclass
from typing import Annotated, cast

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed, named
from assistant.games.champions.packs.age_of_apocalypse.rules.state import DESPERATE, Ally, Board, Resource
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.decks import starter_for
from assistant.games.champions.rules.player_cards.catalogue import PlayerCard, label
from assistant.games.champions.rules.player_cards.matching import matched
from assistant.games.champions.rules.player_cards.titles import cards_titled
from assistant.games.champions.rules.state import GameState, PlayerName

RULE = "aoa-attempts"
HIGHEST = 99
_MOST_ALLIES = 30
_ICONS: dict[str, Resource] = {"E": "energy", "M": "mental", "P": "physical", "W": "wild"}
_WORDS = {"attack": "ATK", "thwart": "THW", "hit_points": "hit points", "icon": "resource icon"}
_Number = Annotated[int, Field(ge=0, le=HIGHEST)]
AllyId = Annotated[Name, Ref("ally at the mission")]


class SendAlly(Move):
    """Whatever is left out is taken from the card."""

    do = "mission_ally"
    player: PlayerName
    card: Name
    attack: _Number | None = Field(default=None, title="ATK")
    thwart: _Number | None = Field(default=None, title="THW")
    hit_points: Annotated[int, Field(ge=1, le=HIGHEST)] | None = None
    icon: Resource | None = Field(default=None, title="Resource icon")


class ChangeAlly(Move):
    """Sets an ally's numbers as they now stand. At 0 hit points it leaves the mission."""

    do = "change_mission_ally"
    card: AllyId
    attack: _Number | None = Field(default=None, title="ATK")
    thwart: _Number | None = Field(default=None, title="THW")
    hit_points: _Number | None = None
    desperate: bool | None = Field(default=None, title=f"It has {DESPERATE}")


@dataclass(frozen=True)
class AllyView:
    id: str
    player: str
    attack: int
    thwart: int
    hit_points: int
    icon: str
    """The one that a discarded card must match: wild, if any will do."""
    desperate: bool


def printed_values(card: PlayerCard) -> dict[str, int | str]:
    """The arguments of `SendAlly` that the card settles. It leaves open an X, and hit points that its text gives."""
    values: dict[str, int | str] = {}
    for key, least in (("attack", 0), ("thwart", 0), ("hit_points", 1)):
        if (number := card.numbers.get(key, 0)) >= least:
            values[key] = number
    if card.resources in _ICONS:
        values["icon"] = _ICONS[card.resources]
    return values


def is_settled(values: dict[str, int | str]) -> bool:
    return values.keys() >= _WORDS.keys()


def own_allies(state: GameState, seat: int) -> list[PlayerCard]:
    """Until a deck is known, the hero's starter deck is the best guess."""
    player = state.players[seat]
    deck = state.deck_of(seat) or starter_for(player)
    cards = [each.card for each in matched(deck.cards, deck.codes, player.hero_code or "")] if deck else []
    cards += [card for title in state.gained(seat) for card in cards_titled(title) if card.outside == "campaign"]
    return [card for card in cards if card and card.kind == "ally"]


class WithAllies(PrintedScene):
    """They are no cards of the board, since nothing that happens to the players' allies reaches them."""

    @property
    def allies(self) -> tuple[Ally, ...]:
        return cast("Board", self.board).mission_allies

    def ally(self, name: str) -> Ally:
        if not self.allies:
            raise Refusal("The app knows of no ally at the mission.", RULE)
        return named(name, self.allies, "ally at the mission", key=lambda ally: ally.id)

    def ally_views(self) -> tuple[AllyView, ...]:
        return tuple(
            AllyView(
                each.id,
                self.name(each.owner),
                each.attack,
                each.thwart,
                each.hit_points,
                "wild" if each.desperate else each.icon,
                each.desperate,
            )
            for each in self.allies
        )

    def _meant(self, title: str, seat: int) -> PlayerCard | None:
        """Of several allies with one title, that in the player's deck."""
        cards = cards_titled(title)
        allies = [card for card in cards if card.kind == "ally"]
        if cards and not allies:
            self.play.forbid(f"{cards[0].name} is no ally, and only allies go to the mission.", RULE)
        allies = [card for card in allies if card in own_allies(self.campaign, seat)] or allies
        if len(allies) > 1:
            raise Refusal(f"Several allies have that title. Say which: {listed(map(label, allies), 'or')}.", RULE)
        return allies[0] if allies else None

    def send_ally(self, move: SendAlly) -> None:
        seat = self.campaign.seat(move.player)
        if len(self.allies) >= _MOST_ALLIES:
            raise Refusal(f"The app lists at most {_MOST_ALLIES} allies at the mission.", RULE)
        card = self._meant(move.card, seat)
        title = label(card) if card else move.card
        values = (printed_values(card) if card else {}) | move.model_dump(include=set(_WORDS), exclude_none=True)
        if missing := [word for key, word in _WORDS.items() if key not in values]:
            raise Refusal(f"The app does not know the {listed(missing)} of {title}. Give them from the card.", RULE)
        taken = {each.id.casefold() for each in self.allies}
        if card and card.unique and title.casefold() in taken:
            self.play.forbid(f"{title} is unique, and at the mission already.", RULE)
        ids = (title if copy == 1 else f"{title[:76]} {copy}" for copy in range(1, len(taken) + 2))
        free = next(each for each in ids if each.casefold() not in taken)
        ally = Ally.model_validate({"id": free, "owner": seat, **values})
        self.change(mission_allies=(*self.allies, ally))
        self.play.label = f"{self.name(seat)} sends {ally.id} to the mission"
        self.play.note(f"{ally.id} is at the mission: {_numbers(ally)}.", RULE)

    def change_ally(self, move: ChangeAlly) -> None:
        ally = self.ally(move.card)
        if move.desperate is not None and move.desperate != ally.desperate:
            by = 1 if move.desperate else -1
            numbers = {key: min(max(getattr(ally, key) + by, 0), HIGHEST) for key in ("attack", "thwart", "hit_points")}
            ally = ally.model_copy(update={**numbers, "desperate": move.desperate})
        ally = ally.model_copy(update=move.model_dump(include=set(_WORDS), exclude_none=True))
        self.play.label = f"{ally.id} at the mission"
        self.play.note(f"{ally.id}: {_numbers(ally)}.", RULE)
        self._keep([ally if each.id == ally.id else each for each in self.allies])

    def hurt_allies(self) -> None:
        self._keep([each.but(hit_points=each.hit_points - 1) for each in self.allies])

    def _keep(self, allies: list[Ally]) -> None:
        """Stores those who have hit points left, and has the others discarded."""
        self.change(mission_allies=tuple(each for each in allies if each.hit_points))
        if fallen := listed(each.id for each in allies if not each.hit_points):
            self.play.instruct(f"Discard {fallen} from the mission", RULE)


def _numbers(ally: Ally) -> str:
    return f"ATK {ally.attack}, THW {ally.thwart}, {counted(ally.hit_points, 'hit point')}"
