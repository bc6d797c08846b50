"""The base game's rules for a card that comes into play."""

from collections.abc import Collection

from assistant.core.model import Answer
from assistant.games.champions.rules.board.answering import TakeDamage
from assistant.games.champions.rules.board.characters import Characters
from assistant.games.champions.rules.board.special import special_card
from assistant.games.champions.rules.board.stats import BOOST, GIVEN_BY, lasting_keywords
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay, CardKind, Condition


class Arrivals(Characters):
    """The part of a `Scene` that reveals cards and has minions engage."""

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
            self.play.note(f"{card.name} was attached to {bearer.removesuffix('.')}.", "attachments")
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

    def pierces(self, enemy: str | None) -> bool:
        """Whether this enemy's attacks have piercing."""
        return "piercing" in self.granted(enemy) or (enemy is not None and "piercing" in self.card(enemy).keywords)

    def strike(self, card: CardInPlay, bonus: int, cause: str) -> None:
        """A minion attacks at once, if its player is in hero form."""
        seat = card.engaged or 0
        if self.board.heroes[seat].form == "hero":
            attack, key = (self.total(card.id, "attack") or 0) + bonus, self.fresh_key("strike")
            boosted, amplify = "villainous" in self.keywords_of(card), self.icons("amplify")
            most = attack + (BOOST + amplify if boosted else 0)
            hit = TakeDamage(player=self.name(seat), instruction=key, piercing=self.pierces(card.id), attacker=card.id)
            answers = [
                Answer.of(str(amount), hit.but(amount=amount))
                for amount in range(most + self.may_add(card.id, True) + 1)
            ]
            boost = f"{f' + {amplify} amplify' if amplify else ''} + a boost card" if boosted else ""
            total = f"{cause}: ATK {attack}{boost}."
            parts = (total, self.cards_ask(card.id, True), "Damage taken:")
            detail = " ".join(filter(None, parts))
            self.play.instruct(f"{card.id} attacks {self.name(seat)}", "activations", detail, key, answers)


def kind_on_board(card: EncounterCard) -> CardKind:
    """A card with counters or icons has a dial; any other that stays in play is only named."""
    if card.kind in ("minion", "side_scheme", "ally"):
        return card.kind
    return "other" if any(card.start) or card.icons else "attachment"


def starting_conditions(keywords: Collection[str]) -> tuple[Condition, ...]:
    return tuple(condition for keyword, condition in GIVEN_BY.items() if keyword in keywords)
