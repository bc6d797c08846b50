"""The heroes in turn order, each with a KO button."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import hero_menu
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.rules.heroes import GetUp, Knockout
from assistant.games.united.rules.views import BattleView, HeroView
from assistant.ui.kit import Button, row


def condition(view: BattleView, hero: HeroView) -> str:
    state = "Banished" if hero.banished else "KO'd" if hero.down else ""
    following = "next" if hero.name == view.coming[0] and not view.solo else ""
    return " · ".join(filter(None, (state, *hero.holds, hero.team, hero.player, following)))


class HeroRow(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        # Five or six heroes fit only with one line each.
        self._tall = len(panel.view.heroes) <= 4
        height = 54 if self._tall else 40
        self.hero = Button(kind="tile", align="left", elide=True, height=height)
        self.knockout = Button("KO", height=height)
        self.setLayout(row((self.hero, 1), self.knockout, gap=4))

    def set(self, hero: HeroView) -> None:
        panel, name = self._panel, hero.name
        state, person = condition(panel.view, hero), panel.person(name)
        text = person.name if self._tall or not state else f"{person.name} · {state}"
        detail = state if self._tall else ""
        self.hero.set(text, name=f"Hero: {name}", detail=detail, lit=name == panel.view.turn, tone=person.ink)
        self.hero.dress(person=person)
        self.hero.on_click = partial(hero_menu.show, panel, name)
        if hero.banished:
            self.knockout.set("New", name=f"Replace {name}")
            self.knockout.on_click = partial(hero_menu.replace, panel, name)
        else:
            self.knockout.set("Up" if hero.down else "KO", name=f"{name} gets up" if hero.down else f"KO {name}")
            self.knockout.on_click = partial(panel.play, GetUp(hero=name) if hero.down else Knockout(hero=name))
