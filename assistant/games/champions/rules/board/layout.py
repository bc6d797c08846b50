"""Reading and changing what lies on a board, with no rule of the game in it."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from assistant.core.model import spliced
from assistant.core.play import Play
from assistant.games.champions.rules.board.keywords import gaining
from assistant.games.champions.rules.facts import EncounterCard, MainScheme, VillainStage, encounter_card, worked_out
from assistant.games.champions.rules.state import (
    CardInPlay,
    Character,
    Condition,
    GameState,
    Held,
    HeroInPlay,
    LastDraw,
)

Target = int | str | None
"""A hero's seat, the id of a card in play, or None for the villain."""


class Layout:
    """One move's work on a board: its methods replace `board`."""

    def __init__(self, campaign: GameState, play: Play) -> None:
        self.campaign, self.play, self.attempt = campaign, play, campaign.in_play()
        self.scenario, self.players = campaign.scenario, len(campaign.players)
        self.stages = self.scenario.stages_in(self.attempt.expert_mode)
        heroes = tuple(HeroInPlay(left=player.hit_points) for player in campaign.players)
        self.board = campaign.board or campaign.board_type(villain=Character(left=0), heroes=heroes)
        self.draws_made: list[LastDraw] = []
        self.own_cards: Mapping[int, str] = {}
        """What the players drew for themselves, by the draw's place among those of this move."""

    def change(self, **changes: Any) -> None:
        self.board = self.board.but(**changes)

    @property
    def rule(self) -> str:
        """The id of the scenario's glossary entry."""
        return self.scenario.rule

    @property
    def expert(self) -> bool:
        return self.attempt.expert_mode

    @property
    def stage(self) -> VillainStage:
        return self.stages[self.board.villain_stage]

    @property
    def scheme(self) -> MainScheme:
        return self.scenario.schemes[self.board.scheme_stage]

    @property
    def target_threat(self) -> int:
        return self.scheme.completes_at(self.players)

    @property
    def full_hit_points(self) -> int:
        gained = (printed.health for card in self.board.cards if (printed := self.printed(card)))
        return self.stage.health(self.players) + sum(flat + each * self.players for flat, each in gained)

    def words(self, text: str) -> str:
        """A printed fact's text, with final numbers."""
        return worked_out(text, self.players)

    def count(self, counter: str) -> int:
        return int(self.board.named("counters", counter, 0))

    def set_count(self, counter: str, number: int) -> None:
        self.board = self.board.with_named("counters", counter, number)

    def holder(self, item: str) -> int | None:
        return cast("int | None", self.board.named("holders", item, None))

    def set_holder(self, item: str, seat: int | None) -> None:
        self.board = self.board.with_named("holders", item, seat)

    def area(self, name: str) -> tuple[Held, ...]:
        return tuple(self.board.named("areas", name, ()))

    def set_area(self, name: str, cards: Iterable[Held]) -> None:
        self.board = self.board.with_named("areas", name, tuple(cards))

    def icons(self, icon: str) -> int:
        return sum(card.icons.count(icon) for card in self.board.cards) + self.scheme.icons.count(icon)

    def has(self, code: str) -> bool:
        return any(card.code == code for card in self.board.cards)

    def with_code(self, *codes: str) -> list[CardInPlay]:
        return [card for card in self.board.cards if card.code in codes]

    def of_kind(self, kind: str) -> list[CardInPlay]:
        return [card for card in self.board.cards if card.kind == kind]

    def card(self, card_id: str) -> CardInPlay:
        return next(card for card in self.board.cards if card.id == card_id)

    def printed(self, card: CardInPlay) -> EncounterCard | None:
        """None for a card that was typed in."""
        return encounter_card(card.code) if card.code else None

    def at(self, target: Target) -> Character:
        if isinstance(target, str):
            return self.card(target)
        return self.board.villain if target is None else self.board.heroes[target]

    def name(self, target: Target) -> str:
        if isinstance(target, str):
            return target
        return (self.stage.name or self.scenario.villain) if target is None else self.campaign.players[target].name

    def put(self, target: Target, **changes: Any) -> None:
        if target is None:
            self.change(villain=self.board.villain.but(**changes))
        elif isinstance(target, str):
            self.change(cards=tuple(card.but(**changes) if card.id == target else card for card in self.board.cards))
        else:
            self.change(heroes=spliced(self.board.heroes, target, self.board.heroes[target].but(**changes)))

    def mark(self, target: Target, condition: Condition, on: bool) -> None:
        rest = tuple(each for each in self.at(target).conditions if each != condition)
        self.put(target, conditions=(*rest, condition) if on else rest)

    def maximum(self, target: Target) -> int | None:
        """Its most hit points; None where they are infinite or not known."""
        character = self.at(target)
        if character.maximum is not None:
            return character.maximum
        if isinstance(target, str):
            printed = self.printed(self.card(target))
            if printed is None or printed.kind not in ("minion", "ally"):
                return None
            return printed.starts_with(self.players) or None
        return (self.full_hit_points or None) if target is None else self.campaign.players[target].printed_hit_points

    def attached_to(self, enemy: Target) -> list[CardInPlay]:
        return [card for card in self.board.cards if card.host == (enemy or "") and not isinstance(enemy, int)]

    def granted(self, target: Target) -> dict[str, str]:
        """The keywords that attachments give it, each with the card that does."""
        found: dict[str, str] = {}
        for card in filter(None, map(self.printed, self.attached_to(target))):
            found = gaining(found, card.grants, card.name)
        return found

    def statuses(self, target: Target) -> tuple[Condition, ...]:
        own = self.at(target).conditions
        return (*own, "stalwart") if "stalwart" in self.granted(target) and "stalwart" not in own else own

    def standing(self) -> list[int]:
        """The seats that are still in the game, in player order."""
        order = ((self.board.first_player + step) % self.players for step in range(self.players))
        return [seat for seat in order if self.board.heroes[seat].left]

    def next_standing(self, seat: int) -> int:
        """The next player clockwise who is still in the game."""
        order = ((seat + step) % self.players for step in range(1, self.players + 1))
        return next((each for each in order if self.board.heroes[each].left), seat)

    def enter(self, card: CardInPlay) -> None:
        """A second copy is told apart by a number after its name. The new card is the last of `board.cards`."""
        taken = {each.id.casefold() for each in self.board.cards}
        ids = (card.name if copy == 1 else f"{card.name[:76]} {copy}" for copy in range(1, len(taken) + 2))
        self.change(cards=(*self.board.cards, card.but(id=next(each for each in ids if each.casefold() not in taken))))

    def fresh_key(self, word: str) -> str:
        """A key that no instruction in Do now has."""
        taken = {each.key for each in (*self.campaign.to_do, *self.play.instructions)}
        return next(key for number in range(1, len(taken) + 2) if (key := f"{word}-{number}") not in taken)
