"""The people at this laptop: who plays, which boxes they own, and what they have played."""

import random
import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence

from assistant.core.game import Finished
from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.store.shelf import Shelf
from assistant.store.store import Store

MOST_PLAYERS = 40


class Group:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._shelf = Shelf(store, "group")

    @property
    def players(self) -> list[str]:
        """Remembered players, the latest table's first and in its order."""
        return self._shelf.get("players", [])

    def seat(self, players: Sequence[str]) -> None:
        players = [name for name in players if not re.fullmatch(r"Player \d", name)]  # A seat that was left blank.
        others = [name for name in self.players if not find(name, players)]
        self._shelf.put("players", [*players, *others][:MOST_PLAYERS])

    def add(self, player: str) -> None:
        """Remembers someone without changing who sat at the latest table."""
        if known := find(player, self.players):
            raise Refusal(f"{known} is already in the group.")
        if len(self.players) >= MOST_PLAYERS:
            raise Refusal(f"The group holds {MOST_PLAYERS} players. Forget someone first.")
        self._shelf.put("players", [*self.players, player])

    def rename(self, player: str, name: str) -> None:
        if known := find(name, (each for each in self.players if each != player)):
            raise Refusal(f"{known} is already in the group.")
        self._shelf.put("players", [name if each == player else each for each in self.players])

    def forget(self, player: str) -> None:
        self._shelf.put("players", [name for name in self.players if name != player])

    def boxes(self, family: str) -> list[str] | None:
        """The boxes owned of a listed game; None until the group says, and then everything is offered."""
        return self._shelf.get(f"boxes/{family}", []) or None

    def own(self, family: str, boxes: Sequence[str] | None) -> None:
        self._shelf.put(f"boxes/{family}", boxes or None)

    def owns(self, family: str, box: str) -> bool:
        boxes = self.boxes(family)
        return boxes is None or box in boxes

    def played(self) -> Counter[str]:
        """Finished games by the folded name of each hero and opponent, those played without the app included."""
        from assistant.store.history.played import History

        games = History(self._store).read().games
        return Counter(folded(name) for game in games for name in (game.opponent, *game.heroes))

    def wins(self, games: Container[str]) -> dict[str, set[str]]:
        """The heroes who have beaten each opponent at these kinds of table. All names are folded."""
        wins: dict[str, set[str]] = {}
        for game in self.won(games):
            wins.setdefault(folded(game.opponent), set()).update(map(folded, game.heroes))
        return wins

    def won(self, kinds: Container[str]) -> list[Finished]:
        """Each game of these kinds that was won, with only its winning heroes."""
        from assistant.store.history.played import History

        return [
            game.finished._replace(heroes=tuple(hero for hero in game.heroes if game.result_for("hero", hero) == "won"))
            for game in History(self._store).read().games
            if game.game in kinds and game.result == "won"
        ]

    def surprise(self, names: Iterable[str], count: int = 1) -> list[str]:
        """Heroes or opponents at random, the least played first."""
        played = self.played()
        return sorted(names, key=lambda name: (played[folded(name)], random.random()))[:count]
