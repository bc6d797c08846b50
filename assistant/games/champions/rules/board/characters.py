"""The base game's rules for damage, and for cards leaving play."""

from typing import Literal

from assistant.core.model import Answer
from assistant.core.words import listed
from assistant.games.champions.rules.board.answering import TakeDamage
from assistant.games.champions.rules.board.layout import Target
from assistant.games.champions.rules.board.special import Hit, special_card, special_hero
from assistant.games.champions.rules.board.stats import Stats
from assistant.games.champions.rules.state import CardInPlay


class Characters(Stats):
    """The part of a `Scene` that hurts characters and takes cards out of play."""

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        if isinstance(target, int):
            code = self.campaign.players[target].hero_code
        elif any(special_card(card.code).diverts(self, card, target, amount) for card in self.board.cards):
            return
        else:
            code = self.card(target).code if target else None
        hit = Hit(target, code, amount, self._take(target, amount, piercing))
        for card in self.board.cards:
            if any(each.id == card.id for each in self.board.cards):
                special_card(card.code).damaged(self, self.card(card.id), hit)

    def _take(self, target: Target, amount: int, piercing: bool) -> int:
        name = self.name(target)
        if "tough" in self.at(target).conditions:
            self.mark(target, "tough", False)
            if not piercing:
                self.play.note(f"{name} lost tough: it stopped the {amount} damage.", "status-cards")
                return 0
            self.play.note(f"{name} lost tough to piercing.", "piercing")
        if isinstance(target, int):
            amount = special_hero(self.campaign.players[target].hero_code).absorb(self, target, amount)
        for card in self.attached_to(target):
            amount = amount and special_card(card.code).softens(self, card, amount)
        if amount and any(special_card(card.code).prevents(self, card, amount) for card in self.attached_to(target)):
            return 0
        if target is None and self.stage.hit_points is None:
            self.play.note(f"{name} took {amount} damage: those hit points are infinite.", "infinite-hit-points")
        elif amount:
            before = self.at(target).left
            self.play.note(f"{name} took {amount} damage: {before} → {max(before - amount, 0)}.", "board")
            self.set_left(target, max(before - amount, 0))
        return amount

    def damage_everyone(self, amount: int) -> None:
        for seat in self.standing():
            self.damage(seat, amount)

    def deal_indirect(self, amount: int, cause: str, rule: str) -> None:
        """Indirect damage may go to allies, so the players say where it went."""
        key = self.fresh_key("indirect")
        answers = (
            Answer.of(f"{amount} to each hero", TakeDamage(amount=amount, instruction=key)),
            Answer.of("Shared out", TakeDamage(amount=0, instruction=key)),
        )
        self.play.instruct(f"{cause}: each take {amount} indirect damage", rule, key=key, answers=answers)

    def ask_damage(self, text: str, rule: str, detail: str, *amounts: int, seat: int | None = None) -> None:
        """An instruction to deal damage, which one tap enters for this hero, or with no seat for each."""
        key, player = self.fresh_key("damage"), None if seat is None else self.name(seat)
        whom = "each" if seat is None else "to the hero"
        answers = [
            Answer.of(
                f"{amount} {whom}" if amount else "By hand", TakeDamage(amount=amount, player=player, instruction=key)
            )
            for amount in (*amounts, 0)
        ]
        self.play.instruct(text, rule, detail, key, answers)

    def grows(self, seat: int) -> bool:
        return special_hero(self.campaign.players[seat].hero_code).has_growth

    def lead(self, seat: int) -> None:
        self.change(first_player=seat)
        for card in self.board.cards:
            if self.follows(card) and card.engaged is not None:
                self.put(card.id, engaged=seat)

    def follows(self, card: CardInPlay) -> bool:
        printed = self.printed(card)
        return bool(printed and printed.follows)

    def set_left(self, target: Target, left: int) -> None:
        before = self.at(target)
        self.put(target, left=left)
        if isinstance(before, CardInPlay):
            special_card(before.code).moved(self, self.card(before.id), before.left)
        if left or not before.left:
            return
        if target is None:
            self.villain_beaten()
        elif isinstance(target, int):
            self._eliminate(target)
        elif isinstance(before, CardInPlay):
            self.emptied(before)

    def set_counters(self, card: CardInPlay, number: int) -> None:
        """Only a printed card that came with counters is known to be discarded when it runs out."""
        printed = self.printed(card)
        if printed and any(printed.start):
            self.set_left(card.id, number)
        else:
            self.put(card.id, left=number)

    def villain_beaten(self) -> None:
        """The villain has no hit points left."""

    def emptied(self, card: CardInPlay) -> None:
        """A card has lost its last hit point, threat or counter. A main scheme stays, as a permanent card does."""
        if card.kind != "main_scheme" and "permanent" not in card.keywords:
            scores = card.code is not None and card.victory is not None
            self.leave(card, "discarded" if card.kind == "other" and not scores else "defeated")

    def _eliminate(self, seat: int) -> None:
        name, heir = self.name(seat), self.next_standing(seat)
        self.play.note(f"{name} is eliminated: per-player numbers stay as they are.", "elimination")
        # A villain or main scheme that faces a player is the scenario's, and stays.
        theirs = [card for card in self.board.cards if card.engaged == seat and card.stage is None]
        minions = [card.id for card in theirs if card.kind == "minion"]
        for card in theirs:
            if card.kind == "minion" or self.follows(card):
                self.put(card.id, engaged=heir)
            else:
                self.leave(card, "removed")
        if heir != seat:
            moved = f"Move {listed(minions)} to {self.name(heir)}." if minions else ""
            self.play.instruct(f"Clear away {name}’s cards", "elimination", moved)
        if self.board.first_player == seat:
            self.lead(heir)

    def give_tough(self, target: Target, why: str) -> None:
        self.mark(target, "tough", True)
        self.play.instruct(f"Give {self.name(target)} a tough status card", "status-cards", why)

    def shake_off(self, target: Target) -> None:
        """A character that becomes stalwart stops being stunned and confused."""
        for condition in self.at(target).conditions:
            if condition in ("stunned", "confused"):
                self.mark(target, condition, False)
                self.play.note(f"That ended being {condition}.", "faq-stalwart")

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        self.change(cards=tuple(each for each in self.board.cards if each.id != card.id))
        if how == "defeated" and card.victory is not None:
            self.change(victory_display=(*self.board.victory_display, card.but(left=0)))
            self.play.note(f"{card.id} was defeated: worth {card.victory} in the victory display.", "victory")
            self.play.instruct(f"Put {card.name} in the victory display", "victory")
        else:
            self.play.note(f"{card.id} was {how}.", "board")
            if how != "removed":
                self.discarded(card)
        for attachment in self.attached_to(card.id):
            self.leave(attachment, "removed" if how == "removed" else "discarded")
        if how == "defeated" and (printed := self.printed(card)):
            if not special_card(card.code).defeated(self, card) and printed.when_defeated:
                self.play.instruct(printed.when_defeated, "board", f"{card.name} was defeated.")
            self.defeated(printed.code)

    def discard(self, card: CardInPlay, rule: str, detail: str = "") -> None:
        """Takes it off the board, and has the players do the same."""
        self.leave(card, "discarded")
        self.play.instruct(f"Discard {card.name}", rule, detail)

    def discarded(self, card: CardInPlay) -> None:
        """A card has gone from play towards a discard pile."""

    def defeated(self, code: str) -> None:
        """A printed card has been defeated."""
