"""What The Hood does beyond his facts."""

from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Scene


class _Hood(PrintedScene):
    def scheme_revealed(self) -> str:
        self.accelerate()
        return f"Add an acceleration token. {super().scheme_revealed()}"


SCENES: dict[str, type[Scene]] = {"the_hood": _Hood}
