"""The ring in play, with the Master Plan and whatever lies outside the ring in its corners."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.prompt import Prompt
from assistant.games.united.panels.questions import Question
from assistant.games.united.panels.ring import Ring
from assistant.ui.kit import Button, show
from assistant.ui.theme import px


class Mirrored(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.prompt = Prompt(roomy=False)
        self.ring = Ring(panel, self.prompt)
        self.plan = Button(on_click=partial(menus.turn_order, panel), icon="cards", name="Turn order and Master Plan")
        self.aside = Button(elide=True)
        for widget in (self.ring, self.plan, self.aside):
            widget.setParent(self)
        self.setMinimumSize(px(540), px(380))

    def refresh(self, question: Question) -> None:
        panel, view = self._panel, self._panel.view
        reached = view.bam.hit + view.bam.choose_from if view.bam else ()
        self.prompt.set(question)
        self.ring.refresh(lit={hero.location for hero in view.seats if hero.name in reached})
        self.plan.set(f"Master Plan: {view.master_plan}")
        if view.outside_threats:
            threat = view.outside_threats[0]
            self.aside.set(f"Outside: {'cleared' if threat.cleared else threat.name}")
            self.aside.on_click = partial(menus.location, panel, threat)
        elif view.dna_track:
            self.aside.set(f"Gene Pool: {view.gene_pool}")
            self.aside.on_click = partial(panel.correct, "gene_pool")
        show(self.aside, view.dna_track or view.outside_threats)
        self._arrange()

    def _arrange(self) -> None:
        bar, corner = px(40), self.width() * 32 // 100
        self.ring.setGeometry(self.rect())
        self.plan.setGeometry(0, 0, self.plan.sizeHint().width(), bar)
        self.aside.setGeometry(0, self.height() - bar, min(self.aside.sizeHint().width(), corner), bar)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
