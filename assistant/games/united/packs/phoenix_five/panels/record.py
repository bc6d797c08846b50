"""How far the heroes have got, and whom that has unlocked."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from assistant.core.words import listed
from assistant.games.united.packs.phoenix_five.campaign import FIVE
from assistant.games.united.packs.phoenix_five.view import CampaignView, PlayingView
from assistant.games.united.panels.roster import Entry, Roster
from assistant.ui.kit import STRETCH, Card, Icon, Rows, Text, Why, column, even, row, show

_LOOKS = {
    "won": ("check", "good", "Won"),
    "lost": ("close", "danger", "Lost"),
    "playing": ("bolt", "accent", "In play"),
    "drawn": ("dice", "quiet", "Drawn"),
}


def phoenix_roster(view: CampaignView) -> list[Entry]:
    won = {game.villain: number for number, game in enumerate(view.games, 1) if game.result == "won"}
    return [
        Entry(hero, "Locked until beaten", "lock", f"{hero} is locked until you beat that villain.")
        if hero in view.locked_heroes
        else Entry(hero, f"Unlocked, game {won[hero]}" if hero in won else "Counts as beaten", "unlock")
        for hero in FIVE
    ]


class Chapter(NamedTuple):
    title: str
    about: str
    villain: str = ""
    result: str = ""
    heroes: tuple[str, ...] = ()


class GameCard(Card):
    def __init__(self) -> None:
        self.icon, self.result = Icon("", size=22), Text(role="strong")
        self.villain, self.heroes = Text(role="figure", elide=True), Text(lines=4)
        self.about = Text(tone="quiet", lines=3)
        beside = row(self.icon, self.result, gap=4)
        super().__init__(self.villain, self.heroes, self.about, STRETCH, title="", beside=beside)
        even(self)

    def set(self, game: Chapter) -> None:
        icon, tone, word = _LOOKS.get(game.result, ("", "quiet", ""))
        self.set_look("lit" if game.result == "playing" else "card" if game.result else "empty")
        self.title.set(game.title)
        self.villain.set(game.villain or "?", "text" if game.villain else "quiet")
        self.icon.set(icon, tone)
        self.result.set(word, tone)
        self.heroes.set(listed(game.heroes))
        show(self.heroes, game.heroes)
        self.about.set(game.about)


def _chapters(view: CampaignView) -> list[Chapter]:
    bams = {step.villain: f"BAM! {step.text}" for step in view.stack}
    titles = (f"Game {number}" if not view.standalone else "On top" for number in count(1))
    games = [
        Chapter(
            next(titles),
            bams[each.villain] if each.result == "won" else each.ending,
            each.villain,
            each.result,
            each.heroes,
        )
        for each in view.games
    ]
    ahead = "Not played"
    if isinstance(view, PlayingView):
        about = f"Round {view.round}, {view.villain_health} health left. BAM!: {', '.join(view.bam_order)}."
        games.append(Chapter(next(titles), about, view.villain, "playing", view.heroes))
        ahead = listed((each for each in view.locked_heroes if each != view.villain), "or")
    if view.standalone:
        return [*games, *(Chapter("Beneath", bams[name], name, "drawn") for name in view.defeated[1::-1])]
    return [*games, *(Chapter(next(titles), ahead) for _ in range(len(games), len(FIVE)))][-5:]


class Record(QWidget):
    def __init__(self, on_hero: Callable[[str], object]) -> None:
        super().__init__()
        self.headline, self.standing = Text(role="figure", elide=True), Text(role="title", tone="quiet")
        self.games = Rows(GameCard, GameCard.set, row())
        self.roster = Roster(on_hero, len(FIVE), 60)
        why = Text("Each of the five can be played as a hero once you have defeated them.", tone="quiet", elide=True)
        roster = Card(row((why, 1), Why("locked-heroes", height=24)), self.roster, title="Hero roster", gap=6)
        self.setLayout(column(Card(row((self.headline, 1), self.standing)), (self.games, 1), roster))

    def set(self, view: CampaignView) -> None:
        if isinstance(view, PlayingView):
            self.headline.set(f"Facing {view.villain}", "text")
        elif view.status == "won":
            self.headline.set("The heroes win!" if view.standalone else "The heroes win the campaign!", "good")
        else:
            self.headline.set(f"The heroes fall to {view.games[-1].villain}", "danger")
        self.standing.set("Standalone game" if view.standalone else view.standing)
        self.games.set(_chapters(view))
        self.roster.set(phoenix_roster(view))
