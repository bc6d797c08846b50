"""The middle of the table: the open question, and around it the ring if the board is mirrored."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import keys, menus, training
from assistant.games.united.panels.base import MIRROR, BattlePanel
from assistant.games.united.panels.missions import show_track, tap_slot
from assistant.games.united.panels.prompt import Prompt
from assistant.games.united.panels.questions import Question
from assistant.games.united.panels.ring import Ring
from assistant.games.united.panels.track import Track
from assistant.games.united.rules.ring import Mirror
from assistant.ui.kit import STRETCH, Button, Check, Rows, Text, row, show
from assistant.ui.shell import Option
from assistant.ui.theme import px

_CARDS_IN_STRIP = 3


class Board(QWidget):
    """Its corners hold the mirror switch, the Master Plan, and what lies outside the ring."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.ring_prompt, self.prompt = Prompt(roomy=False), Prompt(roomy=True)
        self.ring = Ring(panel, self.ring_prompt)
        self.track = Track(partial(tap_slot, panel), 0)
        self.mirror = Check("Mirror the board", self._mirror)
        self.plan = Button(on_click=partial(menus.turn_order, panel), icon="cards", name="Turn order and Master Plan")
        self.aside = Button(elide=True)
        for widget in (self.ring, self.prompt, self.track, self.mirror, self.plan, self.aside):
            widget.setParent(self)
        self.setMinimumSize(px(540), px(380))

    def _mirror(self, on: bool) -> None:
        self.mirror.set(lit=not on)
        self._panel.play(Mirror(on=on), partial(self._panel.shell.settings.put, MIRROR, on))

    def refresh(self, question: Question) -> None:
        panel, view = self._panel, self._panel.view
        self.mirror.set(lit=view.mirror)
        self.plan.set(f"Master Plan {view.master_plan}")
        (self.ring_prompt if view.mirror else self.prompt).set(question)
        if view.mirror:
            self.ring.refresh()
        else:
            show_track(panel, self.track)
        if view.outside_threats:
            threat = view.outside_threats[0]
            self.aside.set(f"Outside: {'cleared' if threat.cleared else threat.name}")
            self.aside.on_click = partial(menus.location, panel, threat)
        elif view.dna_track:
            self.aside.set(f"Gene Pool {view.gene_pool}")
            self.aside.on_click = partial(panel.correct, "gene_pool")
        show(self.aside, view.dna_track or (view.outside_threats and view.mirror))
        show(self.ring, view.mirror)
        show(self.prompt, not view.mirror)
        show(self.track, view.dna_track and not view.mirror)
        self._arrange()

    def _arrange(self) -> None:
        width, height, bar = self.width(), self.height(), px(40)
        plan, aside = self.plan.sizeHint().width(), min(self.aside.sizeHint().width(), width // 3)
        self.ring.setGeometry(self.rect())
        self.mirror.setGeometry(0, 0, self.mirror.sizeHint().width(), bar)
        self.plan.setGeometry(width - plan, 0, plan, bar)
        track = 0 if self.track.isHidden() else height * 3 // 10
        self.aside.setGeometry((width - aside) // 2 if track else 0, 0 if track else height - bar, aside, bar)
        self.track.setGeometry(0, height - track, width, track)
        self.prompt.setGeometry(px(16), bar, width - px(32), height - bar - (track or bar))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()


class TrainingStrip(QWidget):
    """Camp Hammond's everyday taps: train, and use a card."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.train = Button("Train", partial(training.train, panel), hint=keys.TRAIN.keys, height=48)
        self.cards = Rows(lambda: Button(kind="tile", elide=True, height=48), self._show, row(gap=4))
        self.empty = Text("Camp Hammond: kept cards appear here.", tone="quiet", elide=True)
        self.more = Button(on_click=partial(training.use_any, panel), name="All training cards", height=48)
        self.setLayout(row(self.train, self.cards, self.empty, self.more, STRETCH, gap=6))

    @staticmethod
    def _show(button: Button, card: Option) -> None:
        button.set(card.text, name=f"Use {card.text}", detail=card.detail)
        button.on_click = card.run

    def refresh(self) -> None:
        cards = training.held_cards(self._panel)
        self.train.set(why_not=self._panel.view.training.unavailable)
        self.cards.set(cards[:_CARDS_IN_STRIP])
        self.more.set(f"+{len(cards) - _CARDS_IN_STRIP}")
        show(self.more, len(cards) > _CARDS_IN_STRIP)
        show(self.empty, not cards)
