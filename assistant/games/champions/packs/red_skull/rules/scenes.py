"""What the scenarios of The Rise of Red Skull do beyond their facts."""

from collections.abc import Sequence

from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.facts import EncounterCard

_TESTS = 3


class _AbsorbingMan(PrintedScene):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("delay", "Delay counters"),)

    def threat_placed(self) -> None:
        self.bump("delay", 1)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        if card.kind == "environment":
            for old in self.board.cards:
                printed = self.printed(old)
                if printed and printed.kind == "environment" and "permanent" not in old.keywords:
                    self.leave(old, "discarded")
        super().reveal(card, engaged, extra, host)


class _Zola(PrintedScene):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("test", "Test counters"),)

    def threat_placed(self) -> None:
        self.bump("test", 1)
        if self.count("test") >= _TESTS:
            self.bump("test", -_TESTS)
            text = f"Discard encounter cards down to the first minion: it engages {self.name(self.board.first_player)}"
            self.play.instruct(text, self.rule, f"Take off {_TESTS} test counters.")

    def scheme_revealed(self) -> str:
        self.set_count("test", 0)
        return super().scheme_revealed()


class _RedSkull(PrintedScene):
    def villain_attack_bonus(self) -> tuple[int, str]:
        return len(self.of_kind("side_scheme")), "side schemes"


SCENES: dict[str, type[Scene]] = {"absorbing_man": _AbsorbingMan, "zola": _Zola, "red_skull": _RedSkull}
