"""What the scenarios of NeXt Evolution do beyond their facts."""

from collections.abc import Iterable, Sequence
from typing import Literal

from assistant.games.champions.packs.next_evolution.rules.specials import MARAUDER_MINIONS, SUPERPOWERS, routed
from assistant.games.champions.packs.next_evolution.rules.state import NextEvolution
from assistant.games.champions.rules.board.keywords import stacked
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.board.villain_deck import VillainDeck
from assistant.games.champions.rules.declared import SetupDraw, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.state import CardInPlay, Condition

MORLOCK, CONFIDENT, DESPERATE = "40079", "40105a", "40105b"
HELMET, EXPOSED, HEAD_OF_STEAM = "40122a", "40122b", "40123"
PURE_FORCE = "40109"
TELEPORTED, GRASP, BOMB = "40146", "40168a", "40168b"


class MorlockSiege(VillainDeck):
    needed = (3, 3)

    def tracked(self) -> Sequence[Tracked]:
        knocks = () if self.board.scheme_stage else (self.counter("knock", "Knock counters", 3),)
        return (*knocks, *super().tracked())

    def threat_placed(self) -> None:
        if not self.board.scheme_stage:
            self.bump("knock", 1)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if counter.key == "knock" and self.count("knock") >= 3:
            self.reveal_scheme(1)

    def scheme_revealed(self) -> str:
        knocked = self.count("knock") >= 3
        for seat in self.standing() * (2 if self.players == 1 else 1):
            self.bring(MORLOCK, seat)
            self.mark(self.board.cards[-1].id, "tough", knocked)
        taken = "two Morlocks" if self.players == 1 else "a Morlock"
        return f"Everyone takes {taken}{', tough' if knocked else ''}. Shuffle in Hide!"

    def keywords(self) -> tuple[str, ...]:
        beaten = routed(self) if self.expert else 0
        return stacked((*super().keywords(), f"retaliate {beaten}")) if beaten else super().keywords()

    def before_activation(self, enemy: str | None, seat: int) -> str:
        before = super().before_activation(enemy, seat)
        if self.attacks(enemy, seat) and any(card.engaged == seat for card in self.with_code(MORLOCK)):
            return f"{before} Undefended, it hits your Morlock: use its dial, and answer 0.".strip()
        return before

    def next_came(self) -> None:
        for card in self.of_kind("minion"):
            if card.name == self.name(None):
                self.leave(card, "discarded")
        detail = "Put the last villain under Routed, and discard any minion with the new one’s name."
        self.play.instruct(f"{self.name(None)} activates against everyone", self.rule, detail)

    def losing(self) -> str:
        gone = self.board.scheme_stage and not self.has(MORLOCK) and self.standing()
        return "No Morlock is left" if gone else super().losing()


class OnTheRun(PrintedScene):
    names_later_stages = False
    draws = True

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.villain_draw("captor", "The villain", self._at_large())

    def _at_large(self) -> Sequence[int]:
        out = self.campaign.picks("marauders") if isinstance(self.campaign, NextEvolution) else ()
        return [place for place, stage in enumerate(self.stages) if stage.name not in out] or range(len(self.stages))

    def first_villain(self) -> int:
        return next(place for place in self.drawn("captor", range(len(self.stages))) if place in self._at_large())

    def unknown_setup(self) -> str:
        tough = isinstance(self.campaign, NextEvolution) and self.campaign.environments
        return "Add each player’s Marauder, and make it tough." if tough else super().unknown_setup()

    def _marauders(self) -> list[CardInPlay]:
        return self.with_code(*MARAUDER_MINIONS)

    def _strengthen_marauders(self) -> None:
        granted = ("steady", "guard") if self.board.scheme_stage else ("steady",)
        for card in self._marauders():
            self.put(card.id, keywords=tuple(dict.fromkeys((*card.keywords, *granted))))

    def enter(self, card: CardInPlay) -> None:
        super().enter(card)
        self._strengthen_marauders()
        self._mark_pure_force()

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        super().leave(card, how)
        self._mark_pure_force()

    def _mark_pure_force(self) -> None:
        names = {self.name(None), *(card.name for card in self._marauders())}
        gained = [icon for name, icon in (("Blockbuster", "crisis"), ("Chimera", "amplify")) if name in names]
        for card in self.with_code(PURE_FORCE):
            self.put(card.id, icons=(*encounter_card(PURE_FORCE).icons, *gained))

    def attacks(self, enemy: str | None, seat: int) -> bool:
        screened = any(card.engaged == seat for card in self._marauders())
        return super().attacks(enemy, seat) and not (enemy is None and screened)

    def scheme_revealed(self) -> str:
        self.mark(None, "tough", True)
        for card in self._marauders():
            self.mark(card.id, "tough", True)
        self._strengthen_marauders()
        return super().scheme_revealed()

    def keywords(self) -> tuple[str, ...]:
        return (*super().keywords(), "steady") if self.expert and self.board.scheme_stage else super().keywords()

    def villain_beaten(self) -> None:
        if self.has(CONFIDENT):
            self.flip(CONFIDENT, DESPERATE)
            self.play.instruct("Flip Hope’s Captor", self.rule)
            self.get_up()
            if not self.board.scheme_stage:
                self.reveal_scheme(1)

    def when_full(self) -> str:
        return "loses"


class Juggernaut(PrintedScene):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("momentum", "Momentum counters"),)

    def setup_steps(self) -> Iterable[SetupStep]:
        yield SetupStep("momentum", "Give Juggernaut a momentum counter", "", self.rule)

    def villain_attack_bonus(self) -> tuple[int, str]:
        return self.count("momentum"), "momentum"

    def _expose(self) -> None:
        self.set_count("momentum", 0)
        self.flip(HELMET, EXPOSED)
        self.play.instruct("Flip the Helmet, and clear his momentum", self.rule)

    def _cover(self) -> None:
        if self.has(EXPOSED):
            self.flip(EXPOSED, HELMET)
            self.play.instruct("Flip Juggernaut Exposed back to the Helmet", self.rule)

    def actions(self) -> Actions:
        if self.has(HELMET):
            return {"helmet-off": SceneAction("Take off his Helmet", self._expose)}
        return {"helmet-on": SceneAction("His Helmet is back", self._cover)}

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        if card.code == HEAD_OF_STEAM:
            self.bump("momentum", 1)

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if self.stage.stage != "III":
            self.bump("momentum", 1)
        if not self.has(EXPOSED):
            self.mark(None, "tough", True)
            self.play.instruct("Give Juggernaut a tough status card", self.rule)
        self._cover()

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if not attacked and self.has(EXPOSED):
            self.bump("momentum", 1)
            self._cover()

    def scheme_filled(self) -> None:
        self._cover()
        self.bump("momentum", 1)
        detail = f"He gains momentum: ATK {self.total(None, 'attack')} + boost."
        self.empty_scheme("Juggernaut attacks everyone, alter-egos too", detail)

    def when_full(self) -> str:
        return "triggers"


class MisterSinister(PrintedScene):
    draws = True
    placed_by_own_steps = SUPERPOWERS

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.scheme_draw("powers", range(len(SUPERPOWERS)))

    def scheme_corrected(self, old: int) -> None:
        """Each of the stage 2 schemes comes with its own Superpower."""
        new = self.board.scheme_stage
        if new < len(SUPERPOWERS) and not self.has(SUPERPOWERS[new]):
            if old < len(SUPERPOWERS):
                self.flip(SUPERPOWERS[old], SUPERPOWERS[new])
            else:
                self.bring(SUPERPOWERS[new])

    def attacks(self, enemy: str | None, seat: int) -> bool:
        return super().attacks(enemy, seat) and not (enemy is None and self.has(TELEPORTED))

    def before_activation(self, enemy: str | None, seat: int) -> str:
        if enemy is None and self.attacks(enemy, seat) and self.board.scheme_stage == len(SUPERPOWERS):
            return "It hits Hope Summers, unless someone defends: use her dial, and answer 0."
        return super().before_activation(enemy, seat)

    def _route(self) -> list[int]:
        return [*self.drawn("powers", range(len(SUPERPOWERS)))[:2], len(SUPERPOWERS)]

    def first_scheme(self) -> int:
        return self._route()[0]

    def reveal_scheme(self, stage: int) -> None:
        super().reveal_scheme(stage)
        self.set_count("schemes_seen", self.count("schemes_seen") + 1)
        if stage < len(SUPERPOWERS):
            self.bring(SUPERPOWERS[stage])

    def set_threat(self, threat: int) -> None:
        self.change(threat=threat)
        if self.scheme_is_full and self.board.scheme_stage < len(SUPERPOWERS):
            unseen = [each for each in self._route() if each != self.board.scheme_stage]
            self.reveal_scheme(unseen[0] if self.count("schemes_seen") == 1 else unseen[-1])

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if level := self.stage.level - 1:
            each = level + (len(self.with_code(*SUPERPOWERS)) < 2)
            text = f"Add {each * self.players} threat to the main scheme"
            self.play.instruct(text, self.rule, "Its dial has it already.")
            self.add_threat(each * self.players, "Mister Sinister", self.rule)

    def mark(self, target: Target, condition: Condition, on: bool) -> None:
        placed = on and target is None and condition not in ("stalwart", *self.board.villain.conditions)
        super().mark(target, condition, on)
        if placed:
            self.add_threat(self.stage.level, "A status card on Mister Sinister", self.rule)


class Stryfe(PrintedScene):
    def unknown_setup(self) -> str:
        if isinstance(self.campaign, NextEvolution):
            return "Add the minion or attachment that each player revealed."
        return super().unknown_setup()

    def _arm(self) -> None:
        for card in self.with_code(GRASP):
            own = encounter_card(BOMB).starts_with(self.players)
            detail = f"Its threat stays: {card.left} + {own} = {card.left + own}."
            self.play.instruct("Flip Stryfe’s Grasp to Living Bomb", self.rule, detail)
            self.flip(GRASP, BOMB, card.left)
            if not self.board.scheme_stage:
                self.reveal_scheme(1)
                self.mark(None, "stalwart", True)
                self.shake_off(None)

    def emptied(self, card: CardInPlay) -> None:
        super().emptied(card)
        if card.code == GRASP:
            self._arm()

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code == BOMB and not self.board.villain.left:
            self.villain_beaten()

    def villain_beaten(self) -> None:
        if self.has(BOMB):
            self.play.note("Stryfe is not defeated while Living Bomb is in play.", self.rule)
        else:
            super().villain_beaten()
            self._arm()

    def when_full(self) -> str:
        return "loses"

    def winning(self) -> str:
        return "" if self.has(BOMB) else super().winning()


SCENES: dict[str, type[Scene]] = {
    "morlock_siege": MorlockSiege,
    "on_the_run": OnTheRun,
    "juggernaut": Juggernaut,
    "mister_sinister": MisterSinister,
    "stryfe": Stryfe,
}
