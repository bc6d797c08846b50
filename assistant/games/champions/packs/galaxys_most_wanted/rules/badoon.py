"""Brotherhood of Badoon: Drang and his ship."""

from collections.abc import Sequence

from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import BOMBARDMENT
from assistant.games.champions.packs.galaxys_most_wanted.rules.galaxy import Galaxy
from assistant.games.champions.rules.board.shapes import Tracked

BARRAGE = 4


class Badoon(Galaxy):
    def tracked(self) -> Sequence[Tracked]:
        return (Tracked("barrage", "counter", "Barrage counters", "barrage", limit=BARRAGE), self.milano())

    def charge(self, times: int = 1) -> None:
        fired, barrage = divmod(self.count("barrage") + times, BARRAGE)
        self.set_count("barrage", barrage)
        if fired:
            self.play.note(f"The Badoon Ship fired: barrage is back at {barrage}.", "barrage")
            self.deal_indirect(2 * fired, "The ship fires", "barrage")
        else:
            self.play.note(f"The ship charged: {barrage} of {BARRAGE} barrage counters.", "barrage")

    def add_counters(self, counter: Tracked, amount: int) -> None:
        if amount > 0:
            self.charge(amount)
        else:
            super().add_counters(counter, amount)

    def unknown_setup(self) -> str:
        return "Add the minion that each player dug up." if self.campaign.expert_campaign else ""

    def already_found(self) -> str:
        self.give_boost()
        return "Give him a facedown boost card, as he has his Spear."

    def villain_revealed(self) -> None:
        if self.stage.stage == "III":
            detail = f"Discard {4 * self.players} encounter cards. Give each minion to whoever has the fewest."
            self.play.instruct("Turn to Drang (III)", "villain-stages", detail)
        else:
            super().villain_revealed()

    def villain_phase(self) -> None:
        super().villain_phase()
        self.charge(1 + self.has(BOMBARDMENT))

    def scheme_revealed(self) -> str:
        self.charge()
        return ""

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        super().activated(enemy, seat, attacked, amount)
        if enemy is None and (not attacked or self.stage.stage == "III"):
            self.charge()
