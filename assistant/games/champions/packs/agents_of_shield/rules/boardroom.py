"""The three board members, who sit through every game of the campaign."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.facts import encounter_card


class Member(NamedTuple):
    word: str
    aid: str
    """The code of the attachment on the back of their card."""
    harm: str
    """What a secret on that attachment does."""

    @property
    def title(self) -> str:
        return f"Chief {self.word} Officer"

    @property
    def key(self) -> str:
        return self.word.lower()

    @property
    def counter(self) -> str:
        return f"secrets_{self.key}"


MEMBERS = (
    Member("Medical", "50181b", "The villain heals 2, or your character nearest to defeat takes 1."),
    Member("Surveillance", "50182b", "The main scheme gains 2 threat."),
    Member("Tactical", "50183b", "One of your characters takes 2 damage."),
)
FIRST_SECRETS = 2
BY_TITLE = {each.title: each for each in MEMBERS}


def turns_at(expert_mode: bool) -> int:
    return 3 if expert_mode else 4


class Boardroom(PrintedScene):
    @property
    def members(self) -> Sequence[Member]:
        return () if self.campaign.standalone else MEMBERS

    def tracked(self) -> Sequence[Tracked]:
        return [self._secrets(each) for each in self.members]

    def _secrets(self, member: Member) -> Tracked:
        if self.has(member.aid):
            return Tracked(member.counter, "counter", f"{member.word} (turned)", "shield-board", among_cards=True)
        limit = turns_at(self.expert)
        return Tracked(member.counter, "counter", f"{member.word} secrets", "shield-board", limit, among_cards=True)

    def turned(self) -> list[Member]:
        return [each for each in self.members if self.has(each.aid)]

    def turn(self, member: Member) -> None:
        if not self.has(member.aid):
            self.play.instruct(f"Flip the {member.word} Officer onto {self.name(None)}", "shield-board")
            self.bring(member.aid)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        member = next((each for each in self.members if each.counter == counter.key), None)
        if member is None or amount <= 0:
            return
        if self.has(member.aid):
            self.play.instruct(f"Resolve {encounter_card(member.aid).name}", "shield-board", member.harm)
        elif self.count(member.counter) >= turns_at(self.expert):
            self.turn(member)

    def losing(self) -> str:
        return "The whole board has turned" if len(self.turned()) == len(MEMBERS) else super().losing()
