"""What a card's numbers and keywords come to, with all else that is in play."""

from collections.abc import Iterable
from typing import Literal, cast

from assistant.games.champions.rules.board.keywords import gaining, stacked
from assistant.games.champions.rules.board.layout import Layout, Target
from assistant.games.champions.rules.board.special import overrides, special_card
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay, Condition

BOOST = 3
"""The most icons that the answers allow for on a boost card. Any other amount can be typed."""
GIVEN_BY: dict[str, Condition] = {"stalwart": "stalwart", "toughness": "tough"}
"""The keywords that the board keeps as conditions."""


class Stats(Layout):
    """The part of a `Scene` that works out keywords, icons, ATK and SCH. It changes nothing."""

    _sorted_cards: tuple[CardInPlay, ...] | None = None
    _by_question: dict[str, list[CardInPlay]]

    def _answering(self, question: Literal["grants", "bonus", "icons"]) -> list[CardInPlay]:
        """The few cards that answer this. A view asks it for every enemy, so they are kept until a card changes."""
        if self._sorted_cards is not self.board.cards:
            self._sorted_cards, self._by_question = self.board.cards, {}
        if question not in self._by_question:
            self._by_question[question] = [card for card in self.board.cards if overrides(card.code, question)]
        return self._by_question[question]

    def granted(self, target: Target) -> dict[str, str]:
        found, enemy = super().granted(target), self.card(target) if isinstance(target, str) else None
        if target is None or (enemy and enemy.kind == "minion"):
            for card in self._answering("grants"):
                found = gaining(found, special_card(card.code).grants(self, card, enemy), card.name)
        return found

    def keywords_of(self, card: CardInPlay) -> tuple[str, ...]:
        """A card's own keywords, with those that it has gained."""
        return stacked((*card.keywords, *lasting_keywords(self.granted(card.id))))

    def has_trait(self, card: CardInPlay, trait: str) -> bool:
        printed = self.printed(card)
        return f"teamwork ({trait})" in card.keywords or bool(printed and trait in printed.traits)

    def icons(self, icon: str) -> int:
        added = (special_card(card.code).icons(self, card, icon) for card in self._answering("icons"))
        return super().icons(icon) + sum(added)

    def with_attachments(self, enemy: str | None) -> list[CardInPlay]:
        """The cards whose text bears on this enemy's activation."""
        return [*(card for card in self.board.cards if card.id == enemy), *self.attached_to(enemy)]

    def _texts(self, enemy: str | None) -> list[EncounterCard]:
        return [printed for card in self.with_attachments(enemy) if (printed := self.printed(card))]

    def cards_ask(self, enemy: str | None, attacks: bool) -> str:
        """What a minion's own text and an enemy's attachments ask for as it activates."""
        texts = (card.before_attack if attacks else card.before_scheme for card in self._texts(enemy))
        return " ".join(filter(None, texts))

    def may_add(self, enemy: str | None, attacks: bool) -> int:
        """The most that the players are likely to add to this activation from a card's text."""
        asking = (card for card in self._texts(enemy) if (card.before_attack if attacks else card.before_scheme))
        return sum(card.may_add for card in asking) + (self.stage.may_add if enemy is None and attacks else 0)

    def strength(self) -> tuple[int, int]:
        """The villain's own ATK and SCH."""
        return self.stage.attack, self.stage.scheme

    def bonuses(self, enemy: str | None, stat: Literal["attack", "scheme"]) -> list[tuple[int, str]]:
        """What cards in play add to an enemy's ATK or SCH, each with its name."""
        found = [(self._printed_stat(card, stat) or 0, card.name) for card in self.attached_to(enemy)]
        for card in self._answering("bonus"):
            found.append((special_card(card.code).bonus(self, card, enemy, stat), card.name))
        if stat == "attack" and enemy is None:
            found.append(self.villain_attack_bonus())
        return [each for each in found if each[0]]

    def villain_attack_bonus(self) -> tuple[int, str]:
        """What the scenario's own rules add to the villain's ATK now, and the cause to name in the sum."""
        return 0, ""

    def _printed_stat(self, card: CardInPlay, stat: Literal["attack", "scheme"]) -> int | None:
        own: int | None = getattr(card, stat)
        printed = self.printed(card)
        return cast("int | None", getattr(printed, stat)) if own is None and printed else own

    def base(self, enemy: str | None, stat: Literal["attack", "scheme"]) -> int | None:
        """None for a minion that was typed in without it."""
        if enemy is None:
            return self.strength()[0 if stat == "attack" else 1]
        return self._printed_stat(self.card(enemy), stat)

    def total(self, enemy: str | None, stat: Literal["attack", "scheme"]) -> int | None:
        base = self.base(enemy, stat)
        return None if base is None else base + sum(amount for amount, _ in self.bonuses(enemy, stat))


def lasting_keywords(keywords: Iterable[str]) -> tuple[str, ...]:
    """Without those that are spent as the card enters play, or that the board keeps as conditions."""
    return tuple(word for word in keywords if word not in (*GIVEN_BY, "setup"))
