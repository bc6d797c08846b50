"""The base game's rules for damage, and for cards coming into play and leaving it."""

from collections.abc import Collection, Iterable
from typing import Literal, cast

from assistant.core.model import Answer
from assistant.core.words import listed
from assistant.games.champions.rules.board.answering import TakeDamage
from assistant.games.champions.rules.board.layout import Layout, Target
from assistant.games.champions.rules.board.special import Hit, special_card, special_hero
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay, CardKind, Condition

BOOST = 3
"""The most icons that the answers allow for on a boost card. Any other amount can be typed."""
_GIVEN_BY: dict[str, Condition] = {"stalwart": "stalwart", "toughness": "tough"}


class Characters(Layout):
    """The part of a `Scene` that hurts characters and moves cards."""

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

    def granted(self, target: Target) -> dict[str, str]:
        found, enemy = super().granted(target), self.card(target) if isinstance(target, str) else None
        if target is None or (enemy and enemy.kind == "minion"):
            for card in self.board.cards:
                found |= dict.fromkeys(special_card(card.code).grants(self, card, enemy), card.name)
        return found

    def keywords_of(self, card: CardInPlay) -> tuple[str, ...]:
        """A card's own keywords, with those that it has gained."""
        return tuple(dict.fromkeys((*card.keywords, *lasting_keywords(self.granted(card.id)))))

    def has_trait(self, card: CardInPlay, trait: str) -> bool:
        printed = self.printed(card)
        return f"teamwork ({trait})" in card.keywords or bool(printed and trait in printed.traits)

    def icons(self, icon: str) -> int:
        return super().icons(icon) + sum(special_card(card.code).icons(self, card, icon) for card in self.board.cards)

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

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        """`engaged` is the player who reveals it, and `host` the minion that an attachment goes on."""
        kind = kind_on_board(card)
        engaged = self.board.first_player if card.follows else engaged
        self.enter(
            CardInPlay(
                id="",
                name=card.name,
                kind=kind,
                code=card.code,
                left=card.starts_with(self.players) + extra,
                conditions=starting_conditions(card.keywords),
                engaged=engaged if kind in ("minion", "ally") or card.attaches == "hero" else None,
                icons=tuple(card.icons),
                keywords=lasting_keywords(card.keywords),
                victory=card.victory,
                host=host if card.attaches in ("villain", "enemy") else None,
            )
        )
        new, start = self.board.cards[-1], card.starting_sum(self.players)
        if kind == "minion":
            points = "hit point" if start == "1" else "hit points"
            self.play.note(f"{card.name} engaged {self.name(engaged)}: {start} {points}.", "minions")
        elif kind == "side_scheme":
            self.play.note(f"{card.name} entered play: {start} threat.", "hinder" if any(card.hinder) else "board")
        elif card.attaches:
            bearer = self.name(engaged if card.attaches == "hero" else host or None)
            self.play.note(f"{card.name} was attached to {bearer}.", "attachments")
        else:
            self.play.note(f"{card.name} entered play.", "board")
        if "stalwart" in card.grants:
            self.shake_off(host or None)
        if card.when_revealed:
            self.play.instruct(self.words(card.when_revealed), "board", f"For {card.name}.")
        for amount in (int(word.split()[1]) for word in card.keywords if word.startswith("incite ")):
            self.add_threat(amount, f"{card.name} incited {amount}", "incite")
        gained = self.granted(new.id)
        if "toughness" in gained:
            self.give_tough(new.id, f"For {gained['toughness']}.")
        special_card(card.code).entered(self, new)
        if kind == "minion":
            self.engaged(new)
            self._join_team(new)
        if "surge" in (*card.keywords, *gained):
            self.play.instruct("Reveal one more encounter card", "surge", f"{card.name} has surge.")

    def add_threat(self, amount: int, cause: str, rule: str) -> None:
        """Puts threat on the main scheme, or below 0 takes it off."""

    def engaged(self, card: CardInPlay) -> None:
        """A minion has engaged a player."""
        special_card(card.code).engaged(self, card)
        if "quickstrike" in self.keywords_of(card):
            self.strike(card, 0, "Quickstrike")

    def _join_team(self, card: CardInPlay) -> None:
        """Only the minion that has just entered play activates."""
        words = self.keywords_of(card)
        team = next((word.partition("(")[2].rstrip(")") for word in words if word.startswith("teamwork")), "")
        if not team or not any(self.has_trait(each, team) for each in self.board.cards if each.id != card.id):
            return
        seat = card.engaged or 0
        if self.board.heroes[seat].form == "hero":
            self.strike(card, 0, "Teamwork")
        else:
            boost = " + a boost card" if "villainous" in card.keywords else ""
            detail = f"Teamwork: add SCH {self.total(card.id, 'scheme') or 0}{boost} to the main scheme."
            self.play.instruct(f"{card.id} schemes against {self.name(seat)}", "teamwork", detail)

    def strike(self, card: CardInPlay, bonus: int, cause: str) -> None:
        """A minion attacks at once, if its player is in hero form."""
        seat = card.engaged or 0
        if self.board.heroes[seat].form == "hero":
            attack, key = (self.total(card.id, "attack") or 0) + bonus, self.fresh_key("strike")
            boosted, amplify = "villainous" in self.keywords_of(card), self.icons("amplify")
            most = attack + (BOOST + amplify if boosted else 0)
            answers = [
                Answer.of(str(amount), TakeDamage(amount=amount, player=self.name(seat), instruction=key))
                for amount in range(most + self.may_add(card.id, True) + 1)
            ]
            after = (text for each in self._texts(card.id) for text in (each.activated, each.attacked) if text)
            boost = f"{f' + {amplify} amplify' if amplify else ''} + a boost card" if boosted else ""
            total = f"{cause}: ATK {attack}{boost}."
            parts = (total, self.cards_ask(card.id, True), *(f"Afterwards, {text}." for text in after), "Damage taken:")
            detail = " ".join(filter(None, parts))
            self.play.instruct(f"{card.id} attacks {self.name(seat)}", "activations", detail, key, answers)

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

    def strength(self) -> tuple[int, int]:
        """The villain's own ATK and SCH."""
        return self.stage.attack, self.stage.scheme

    def bonuses(self, enemy: str | None, stat: Literal["attack", "scheme"]) -> list[tuple[int, str]]:
        """What cards in play add to an enemy's ATK or SCH, each with its name."""
        found = [(self._printed_stat(card, stat) or 0, card.name) for card in self.attached_to(enemy)]
        found += [(special_card(card.code).bonus(self, card, enemy, stat), card.name) for card in self.board.cards]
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


def kind_on_board(card: EncounterCard) -> CardKind:
    """A card with counters or icons has a dial; any other that stays in play is only named."""
    if card.kind in ("minion", "side_scheme", "ally"):
        return card.kind
    return "other" if any(card.start) or card.icons else "attachment"


def starting_conditions(keywords: Collection[str]) -> tuple[Condition, ...]:
    return tuple(condition for keyword, condition in _GIVEN_BY.items() if keyword in keywords)


def lasting_keywords(keywords: Iterable[str]) -> tuple[str, ...]:
    """Without those that are spent as the card enters play, or that the board keeps as conditions."""
    return tuple(word for word in keywords if word not in (*_GIVEN_BY, "setup"))
