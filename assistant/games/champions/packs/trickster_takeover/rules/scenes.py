"""What each scenario does beyond its facts."""

from assistant.games.champions.rules.board.scene import Scene

SCENES: dict[str, type[Scene]] = {}
