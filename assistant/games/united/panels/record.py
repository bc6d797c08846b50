"""How far the heroes have got."""

from PySide6.QtWidgets import QWidget

from assistant.core.words import listed
from assistant.games.united.rules.phoenix.view import CampaignView, PlayingView
from assistant.ui.kit import STRETCH, Card, Icon, Rows, Text, column, row

_LOOKS = {
    "won": ("check", "good", "Won"),
    "lost": ("close", "danger", "Lost"),
    "playing": ("bolt", "accent", "In play"),
}
_Game = tuple[int, str, str, tuple[str, ...], str]
"""Its number, villain, result, heroes and ending."""


class GameCard(Card):
    def __init__(self) -> None:
        self.icon, self.result = Icon("", size=28), Text(role="title")
        self.villain, self.heroes = Text(role="figure", elide=True), Text(lines=5)
        self.ending = Text(tone="quiet", lines=4)
        super().__init__(
            self.villain, row(self.icon, self.result, STRETCH), self.heroes, STRETCH, self.ending, title=""
        )

    def set(self, game: _Game) -> None:
        number, villain, result, heroes, ending = game
        icon, tone, word = _LOOKS.get(result, ("", "quiet", ""))
        self.set_look("lit" if result == "playing" else "card" if result else "empty")
        self.title.set(f"Game {number}")
        self.villain.set(villain)
        self.icon.set(icon, tone)
        self.result.set(word, tone)
        self.heroes.set(listed(heroes))
        self.ending.set(ending if result == "lost" else "")


class Record(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline, self.standing = Text(role="figure", elide=True), Text(role="title", tone="quiet", elide=True)
        self.games = Rows(GameCard, GameCard.set, columns=5)
        self.setLayout(column(Card(self.headline, self.standing, gap=0), (self.games, 1)))

    def set(self, view: CampaignView) -> None:
        games: list[_Game] = [(n, g.villain, g.result, g.heroes, g.ending) for n, g in enumerate(view.games, 1)]
        if isinstance(view, PlayingView):
            games.append((view.game, view.villain, "playing", view.heroes, ""))
            self.headline.set(f"Facing {view.villain}", "text")
        elif view.status == "won":
            self.headline.set("The heroes win!" if view.standalone else "The heroes win the campaign!", "good")
        else:
            self.headline.set(f"The heroes fall to {view.games[-1].villain}", "danger")
        locked = f" · locked heroes: {listed(view.locked_heroes)}" if view.status == "playing" else ""
        self.standing.set(view.standing + locked)
        unplayed = range(len(games) + 1, 1 if view.standalone else 6)
        self.games.set([*games, *((number, "", "", (), "") for number in unplayed)][-5:])
