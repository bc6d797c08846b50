"""The board of the last scenario, in the campaign and outside it."""

from collections.abc import Sequence
from functools import partial

from assistant.core.words import counted, listed
from assistant.games.champions.packs.agents_of_shield.rules.adaptoids import WithAdaptoids
from assistant.games.champions.packs.agents_of_shield.rules.boardroom import FIRST_SECRETS, MEMBERS, Member
from assistant.games.champions.packs.agents_of_shield.rules.state import AgentsOfShield
from assistant.games.champions.rules.board.scene import Actions, SceneAction
from assistant.games.champions.rules.board.shapes import Tracked

_SWORD = "50170"


class BaronZemo(WithAdaptoids):
    """His two stages are the sides of one card."""

    names_later_stages = False
    sets_by_own_steps = ("Executive Board Evidence",)

    @property
    def members(self) -> Sequence[Member]:
        return MEMBERS

    def later_schemes(self) -> Sequence[str]:
        """The Accusation is over as soon as it is revealed, so the board has no dial for it."""
        return ["The Accusation", *super().later_schemes()]

    def open(self) -> None:
        for member in MEMBERS:
            self.set_count(member.counter, FIRST_SECRETS if self.campaign.standalone else 0)
        super().open()

    def tracked(self) -> Sequence[Tracked]:
        if not isinstance(self.campaign, AgentsOfShield) or self.board.scheme_stage:
            return super().tracked()
        held = len(self.campaign.found)
        return *super().tracked(), Tracked("evidence", "sheet", "Evidence", "shield-accusation", count=held)

    def cleared(self) -> list[Member]:
        """Those who can pay for evidence."""
        return [each for each in MEMBERS if not self.count(each.counter) and not self.has(each.aid)]

    def _accuse(self) -> None:
        self.set_count("accused", 1)
        detail = (
            "Open the A.I.M. envelope. Each wrong guess gives every board member a secret, and a wrong name gives "
            "the accused 3. Enter those, then say who the mole is:"
        )
        self.offer("Turn to The Accusation: name a means, a motive and an opportunity", list(self.actions()), detail)

    def unmask(self, mole: Member) -> None:
        self.turn(mole)
        self.reveal_scheme(1)
        self.reveal_villain(1)
        if not self.has(_SWORD):
            self.play.instruct("Find Baron Zemo’s Sword, and attach it", self.rule)
            self.bring(_SWORD)
        secrets = sum(self.count(each.counter) for each in self.turned())
        detail = f"{self.players} for each secret on a member who has turned."
        self.play.instruct(f"Place {secrets * self.players} threat on {self.scheme.name}", self.rule, detail)
        self.add_threat(secrets * self.players, counted(secrets, "secret"), self.rule)

    def scheme_revealed(self) -> str:
        return ""

    def actions(self) -> Actions:
        if self.board.scheme_stage or not self.campaign.standalone:
            return {}
        if not self.count("accused"):
            return {"accuse": SceneAction("Make the accusation", self._accuse)}
        return {f"mole:{each.key}": SceneAction(f"Mole: {each.word}", partial(self.unmask, each)) for each in MEMBERS}

    def _offer_evidence(self) -> None:
        self.play.withdraw("buy")
        state = self.campaign
        left = not isinstance(state, AgentsOfShield) or len(state.possible) > 1
        if left and self.cleared() and not (self.board.scheme_stage or self.count("guess") or self.count("accused")):
            detail = f"It costs 2 secrets on {listed((each.word for each in self.cleared()), 'or')}."
            self.play.instruct("After the player phase, you may buy evidence", "shield-accusation", detail, "buy")

    def add_counters(self, counter: Tracked, amount: int) -> None:
        before = self.cleared()
        super().add_counters(counter, amount)
        if self.cleared() != before:
            self._offer_evidence()

    def end_round(self) -> None:
        super().end_round()
        self._offer_evidence()

    def villain_beaten(self) -> None:
        if not self.board.villain_stage:
            self.get_up()
            self.play.instruct(
                "Take 3 secrets off the board members", self.rule, "3 in all, and none off one who has turned."
            )

    def when_full(self) -> str:
        return "loses"
