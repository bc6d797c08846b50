"""The strip under the villain: the scenario's own counter and cards, and the buttons that add a card."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.words import counted
from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.base import BoardBase
from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.rules.board.answering import Act
from assistant.games.champions.rules.board.counters import Exhaust, Give
from assistant.games.champions.rules.board.shapes import SceneView, Tracked
from assistant.ui import theme
from assistant.ui.kit import STRETCH, Button, Card, Option, Rows, Text, Why, column, row, show

_ON_A_PAD = 4
Item = str
"""`first_player`, or the key of one of the scenario's cards that change hands."""


class Machinery(QWidget):
    def __init__(self, panel: BoardBase) -> None:
        super().__init__()
        self.panel = panel
        self.own, self.own_name = Dial("figure"), Text(role="strong", tone="keyword")
        self.counter = Card(row(6, self.own_name, 6, self.own, gap=0), look="tinted", tone="keyword", margin=2)
        self.things: Rows[Button, Tracked] = Rows(lambda: Button(elide=True, height=44), self._thing, row(gap=6))
        self.minions: Rows[Button, str] = Rows(lambda: Button(height=44), self._minion, row(gap=2))
        scheme = Button("Scheme", panel.add_side_scheme, name="Add a side scheme", icon="plus", height=44)
        self.more = Button("", self._more, icon="more", name="More of the board", height=44)
        self.actions_button = Button("Scenario", self._act, name="What this scenario can do", icon="bolt", height=44)
        adding = (scheme, Text("+ Minion", "strong"), self.minions, self.more)
        own = (self.counter, self.things, self.actions_button, STRETCH)
        if theme.narrow:
            self.setLayout(column(row(*own, gap=6), row(*adding, STRETCH, gap=6), gap=4))
        else:
            self.setLayout(row(*own, *adding, gap=6))

    def give(self, item: Item) -> None:
        panel = self.panel
        tracked = next((each for each in panel.board.tracked if each.key == item), None)
        options = [
            panel.option(name, Give(item=item, player=name))._replace(person=panel.person(name))
            for name in panel.view.heroes
        ]
        if tracked:
            options.append(panel.option(tracked.nobody, Give(item=item)))
        title = f"Who has the {tracked.title}?" if tracked else "Who is first player?"
        panel.shell.pad(self.things if tracked else self.more, title, options)

    def _thing(self, button: Button, thing: Tracked) -> None:
        panel, holder = self.panel, thing.holder or thing.nobody
        button.dress(person=panel.person(thing.holder) if thing.holder else None)
        if thing.kind == "area":
            size = f"{thing.count} of {thing.limit}" if thing.limit else str(thing.count)
            button.set(f"{thing.title}: {size}", name=thing.title)
            button.on_click = panel.open_collection
        elif thing.kind == "sheet":
            button.set(f"{thing.title}: {thing.count}", name=thing.title)
            button.on_click = lambda: panel.sheets[thing.key](panel)
        elif thing.exhausts:
            button.set(
                f"{thing.title} −{thing.exhausts}", name=f"Exhaust the {thing.title}: {thing.exhausts} threat off"
            )
            button.on_click = partial(panel.play, Exhaust())
        else:
            button.set(thing.title if thing.holder else f"{thing.title}: {holder}", name=f"{thing.title}: {holder}")
            button.on_click = partial(self.give, thing.key)

    def _minion(self, button: Button, name: str) -> None:
        button.set(name=f"Add a minion for {name}")
        button.dress(person=self.panel.person(name))
        button.on_click = partial(self.panel.add_minion, name)

    def _act(self) -> None:
        options = [self.panel.option(label, Act(action=key)) for key, label in self.panel.board.actions.items()]
        if len(options) <= _ON_A_PAD:
            self.panel.shell.pad(self.actions_button, "What has happened?", options, columns=1)
        else:
            self.panel.shell.choose("What has happened?", options)

    def _more(self) -> None:
        panel, board = self.panel, self.panel.board
        tokens = counters.shared(board, "acceleration")
        points = sum(card.victory or 0 for card in board.victory_display)
        holders = (each for each in board.tracked if each.kind == "holder")
        options = [
            Option("Acceleration tokens", partial(panel.pad, tokens, tokens.more, tokens.less), f"Now {tokens.value}"),
            Option("Victory display", self._show_display, counted(points, "point")),
            Option("First player", partial(self.give, "first_player"), board.first_player),
            *(Option(each.title, partial(self.give, each.key), each.holder or each.nobody) for each in holders),
            Option("Correct the round", partial(panel.correct, "round"), f"Now {board.round}"),
        ]
        panel.shell.pad(self.more, "More of the board", options)

    def _show_display(self) -> None:
        lines = "\n".join(f"{card.name}: Victory {card.victory}" for card in self.panel.board.victory_display)
        words = Text(lines or "Defeated Victory cards will be listed here.", wrap=True)
        self.panel.shell.sheet("Victory display", column(row((words, 1), Why("victory-display"))))

    def set(self, board: SceneView) -> None:
        own = counters.own(board)
        if own:
            self.panel.bind(self.own, own, limit=next(each.limit for each in board.tracked if each.key == own.key))
            self.own_name.set(own.name.removesuffix(" counters"))
        show(self.counter, own)
        show(self.actions_button, board.actions)
        self.things.set([each for each in board.tracked if each.kind != "counter"])
        self.minions.set(list(board.heroes))
