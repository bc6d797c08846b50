"""What Batroc, M.O.D.O.K. and the Thunderbolts do beyond their facts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from assistant.core.words import listed
from assistant.games.champions.packs.agents_of_shield.rules.adaptoids import WithAdaptoids
from assistant.games.champions.packs.agents_of_shield.rules.boardroom import Boardroom
from assistant.games.champions.packs.agents_of_shield.rules.cards import (
    ADAPTOID,
    ADAPTOIDS,
    CAPTIVE,
    FLYING,
    JOLT,
    STRONG,
    THUNDERBOLTS,
)
from assistant.games.champions.packs.agents_of_shield.rules.widow import BlackWidow
from assistant.games.champions.packs.agents_of_shield.rules.zemo import BaronZemo
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target
from assistant.games.champions.rules.board.shapes import CardView, Caution, SceneView, Tracked
from assistant.games.champions.rules.declared import SetupDraw, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, cards_in_set, encounter_card
from assistant.games.champions.rules.state import CardInPlay

_UPGRADES = tuple(ADAPTOIDS.values())
_ELITE = tuple(code for title, code in THUNDERBOLTS.items() if title != JOLT)
_ON_HIGH_ALERT = {"50093": "surge", "50094": "incite 1"}
"""The keyword that each of the embassy's minions then gains."""
_UNTIL_RESET = ("50114", "50115", "50116", "50118", "50119")
"""The attachments that M.O.D.O.K. loses as he gets up."""


class Batroc(Boardroom):
    to_clear = True

    def tracked(self) -> Sequence[Tracked]:
        title = "High alert" if self.count("alert_high") else "Low alert"
        return self.counter("alert", title, 4 * self.players), *super().tracked()

    def open(self) -> None:
        self.set_count("alert", 2 * self.players if self.expert else 0)
        super().open()

    def _raise_alert(self) -> None:
        self.set_count("alert", 0)
        self.set_count("alert_high", 1)
        self.play.instruct("Clear Alert Level, and flip it to High", self.rule)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if self.count("alert") >= 4 * self.players and not self.count("alert_high"):
            self._raise_alert()

    def bonuses(self, enemy: str | None, stat: Stat) -> list[tuple[int, str]]:
        return super().bonuses(enemy, stat) + ([(1, "alert")] if enemy is None and self.count("alert_high") else [])

    def cards_ask(self, enemy: str | None, attacks: bool) -> str:
        asked = super().cards_ask(enemy, attacks)
        if self.board.scheme_stage == 2 and attacks:
            return f"It attacks a captive: enter 0 here unless this hero defends. {asked}".strip()
        return asked

    def granted(self, target: Target) -> dict[str, str]:
        found = super().granted(target)
        if self.expert and self.board.scheme_stage == 2 and any(each.id == target for each in self.of_kind("minion")):
            found["quickstrike"] = self.scheme.name
        return found

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        if card.code in _ON_HIGH_ALERT and self.count("alert_high"):
            card = card._replace(keywords=(*card.keywords, _ON_HIGH_ALERT[card.code]))
        super().reveal(card, engaged, extra, host)

    def set_left(self, target: Target, left: int) -> None:
        falls = isinstance(target, int) and self.at(target).left and not left
        super().set_left(target, left)
        if falls and self.standing():
            self.bump("alert", 1)

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            self.bump("alert", 1)

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        super().leave(card, how)
        if how == "defeated" and card.kind in ("minion", "ally"):
            self.bump("alert", 1)
            if card.kind == "ally":
                self.play.note("If consequential damage did that, take the 1 off Alert Level again.", self.rule)

    def villain_beaten(self) -> None:
        self.get_up()
        self.add_threat(-6, "Batroc went down", self.rule)

    def set_threat(self, threat: int) -> None:
        if self.board.scheme_stage != 1:
            super().set_threat(threat)
            return
        cleared = self.board.threat > 0 and threat == 0
        self.change(threat=threat)
        if cleared:
            if len(self.with_code(CAPTIVE)) < encounter_card(CAPTIVE).copies:
                self.bring(CAPTIVE)
            self.change(threat=3 * self.players)
            detail = f"Stay, and {3 * self.players} threat goes back on; or leave now:"
            self.offer("Take a Rescued Captive, exhausted", ["leave"], detail)

    def actions(self) -> Actions:
        leaving = self.board.scheme_stage == 1 and self.has(CAPTIVE)
        return {"leave": SceneAction("Go on to stage 3", partial(self.reveal_scheme, 2))} if leaving else {}

    def scheme_revealed(self) -> str:
        if self.board.scheme_stage < 2:
            return ""
        high = self.count("alert_high")
        if not high:
            self._raise_alert()
        if self.expert:
            self.bump("alert", 2 * self.players)
        return "Everyone gets a facedown encounter card." if high else ""

    def winning(self) -> str:
        return "The captives are out" if self.board.scheme_stage == 2 and not self.board.threat else ""

    def losing(self) -> str:
        if self.count("alert_high") and self.count("alert") >= 4 * self.players:
            return "The alert is at its height"
        if self.board.scheme_stage == 2 and not self.has(CAPTIVE) and self.standing():
            return "No captive is left"
        return super().losing()


class Modok(WithAdaptoids):
    draws = True
    placed_by_own_steps = (ADAPTOID,)

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.card_draw("upgrades", "Adaptoid upgrades", dict(enumerate(_UPGRADES)), 2 if self.expert else 1)

    def tracked(self) -> Sequence[Tracked]:
        return self.counter("locks", "Lock counters"), self.counter("cells", "Cells"), *super().tracked()

    def _upgrade(self) -> None:
        order = (_UPGRADES[place] for place in self.drawn("upgrades", range(len(_UPGRADES))))
        if left := [each for each in order if not self.has(each)]:
            code = self.draw_card("The next Adaptoid upgrade", left)
            self.play.instruct(f"Put {encounter_card(code).name} into play", self.rule)
            self.bring(code)

    def open(self) -> None:
        self.set_count("cells", 4)
        self.set_count("locks", 2 * self.players)
        super().open()
        for _ in range(2 if self.expert else 1):
            self._upgrade()
        for card in self.with_code(ADAPTOID):
            self.mark(card.id, "tough", self.has(STRONG))
        if self.has(FLYING):
            self.add_threat(self.players, "The Adaptoids incited", "incite")

    def setup_steps(self) -> Iterable[SetupStep]:
        """They are revealed after the upgrades, which therefore work on them."""
        gains = {STRONG: "They are tough.", FLYING: "Their incite is counted in the threat above."}
        text = f"Everyone finds an Adaptoid, and reveals it: {encounter_card(ADAPTOID).starts_with(1)} hit points"
        yield SetupStep("adaptoid", text, " ".join(gains[code] for code in gains if self.has(code)), self.rule)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if counter.key == "locks" and not self.count("locks") and self.count("cells"):
            self.set_count("cells", self.count("cells") - 1)
            self.play.instruct("Flip the Holding Cell: take its ally", self.rule, "If it leaves play, add a cell back.")
        if self.count("cells") and not self.count("locks"):
            self.set_count("locks", 2 * self.players)
            self.play.instruct(f"Put {2 * self.players} lock counters on the next cell", self.rule)

    def villain_beaten(self) -> None:
        if self.count("cells"):
            if lost := self.with_code(*_UNTIL_RESET):
                self.play.instruct(f"Discard {listed(card.name for card in lost)}", self.rule)
            for card in lost:
                self.leave(card, "discarded")
            self.get_up()
            self.bump("locks", -2)

    def scheme_filled(self) -> None:
        self._upgrade()
        self.empty_scheme("Shuffle the discarded Adaptoids back in")

    def when_full(self) -> str:
        return "triggers" if len(self.with_code(*_UPGRADES)) + 1 < len(_UPGRADES) else "loses"


class Thunderbolts(Boardroom):
    """The Thunderbolt who waits as backup engages nobody."""

    draws = True

    def _elite(self) -> list[EncounterCard]:
        cards = (card for name in self.attempt.modulars for card in cards_in_set(name, self.campaign.content))
        return [card for card in cards if card.code in _ELITE]

    def setup_draws(self) -> Iterable[SetupDraw]:
        codes = dict(enumerate(card.code for card in self._elite()))
        yield self.card_draw("thunderbolts", "Each player’s Thunderbolt, then the backup", codes, self.players + 1)

    def open(self) -> None:
        super().open()
        elite = self._elite()
        for seat, place in enumerate(self.drawn("thunderbolts", range(len(elite)))[: self.players + 1]):
            self.reveal(elite[place], min(seat, self.players - 1))
            new = self.board.cards[-1]
            self.put(new.id, engaged=seat if seat < self.players else None)
            if self.expert:
                self.mark(new.id, "tough", True)

    def setup_steps(self) -> Iterable[SetupStep]:
        for card in self._backup():
            detail = "Every Thunderbolt starts tough." if self.expert else ""
            yield SetupStep("backup", f"Attach {card.name} to Thunderbolt Backup", detail, self.rule)

    def _backup(self) -> list[CardInPlay]:
        return [card for card in self._team() if card.engaged is None]

    def _team(self) -> list[CardInPlay]:
        """Jolt is no Elite, but she is a Thunderbolt."""
        return self.with_code(*THUNDERBOLTS.values())

    def shown(self, view: SceneView) -> SceneView:
        team = {card.id for card in self._team()}

        def marked(card: CardView) -> CardView:
            trait = "guard" if card.engaged else "backup"
            return replace(card, traits=tuple(dict.fromkeys((trait, *card.traits)))) if card.id in team else card

        cards, warnings = list(map(marked, view.cards)), view.warnings
        if guarded := listed(dict.fromkeys(card.engaged for card in cards if card.engaged and "guard" in card.traits)):
            others = (each for each in warnings if not each.text.startswith("Guard:"))
            warnings = [*others, Caution(f"Guard: {guarded} cannot attack the villain.", "guard")]
        return super().shown(replace(view, cards=cards, warnings=warnings))

    def instead(self, enemy: str | None, seat: int) -> tuple[str, Callable[[], None]] | None:
        if enemy is None and any(card.engaged == seat for card in self._team()):
            amount = 6 if self.expert else 4
            return f"he heals {amount}", partial(self.heal, amount)
        return None

    def end_round(self) -> None:
        super().end_round()
        team = [*self._backup(), *self._team()]
        if not team:
            return
        hurt = max(team, key=lambda card: (self.maximum(card.id) or 0) - card.left)
        for card in self._backup():
            self.put(card.id, engaged=hurt.engaged)
            if hurt.engaged is not None:
                self.engaged(self.card(card.id))
        left = min(hurt.left + (2 if self.expert else 1) * self.players, self.maximum(hurt.id) or hurt.left)
        self.put(hurt.id, engaged=None, left=left)
        if self.expert:
            self.mark(hurt.id, "tough", True)
        text = f"{hurt.name} is the backup: {left} hit points{', tough' if self.expert else ''}"
        self.play.instruct(text, self.rule, "It swaps with the one that waited." if hurt.engaged is not None else "")

    def winning(self) -> str:
        beaten = sum(card.code in _ELITE for card in self.board.victory_display)
        return super().winning() if beaten >= self.players else ""


SCENES: dict[str, type[Scene]] = {
    "black_widow": BlackWidow,
    "batroc": Batroc,
    "modok": Modok,
    "thunderbolts": Thunderbolts,
    "baron_zemo": BaronZemo,
}
