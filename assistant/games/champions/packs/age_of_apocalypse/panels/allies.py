"""The sheet of the allies at the mission, where an attempt is worked out from them."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from assistant.core.words import counted
from assistant.games.champions.packs.age_of_apocalypse.panels.sending import NUMBERS, ask_ally
from assistant.games.champions.packs.age_of_apocalypse.rules.allies import HIGHEST, RULE, AllyView, ChangeAlly
from assistant.games.champions.packs.age_of_apocalypse.rules.mission_area import MissionAttempt, MissionView
from assistant.games.champions.packs.age_of_apocalypse.rules.state import DESPERATE
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.ui import theme
from assistant.ui.kit import (
    STRETCH,
    Button,
    Check,
    Disc,
    Divider,
    Rows,
    Stepper,
    Text,
    Toggle,
    Why,
    boxed,
    column,
    row,
    show,
)
from assistant.ui.page import Offer
from assistant.ui.theme import px

_NAME_WIDTH, _NUMBER_WIDTH, _DESPERATE_WIDTH, _DISCARD_WIDTH = 170, 132, 176, 44


def _title(text: str) -> Text:
    return Text(text, "tag", "quiet", align="centre")


class _AllyRow(QWidget):
    def __init__(self, owner: "AlliesSheet") -> None:
        super().__init__()
        self.owner, self.id = owner, ""
        self.disc = Disc()
        self.matched = Check(on_toggle=lambda on: owner.match(self.id, on), elide=True)
        self.matched.setMinimumWidth(px(_NAME_WIDTH))
        self.numbers = {key: Stepper(name, partial(self._put, key), highest=HIGHEST) for key, name in NUMBERS.items()}
        self.desperate = Toggle(DESPERATE, partial(self._put, "desperate"))
        self.discard = Button(on_click=partial(self._put, "hit_points", 0), kind="plain", icon="close")
        name = (self.disc, (self.matched, 1))
        numbers = [boxed(row(each), width=_NUMBER_WIDTH) for each in self.numbers.values()]
        ends = boxed(row(self.desperate), width=_DESPERATE_WIDTH), boxed(row(self.discard), width=_DISCARD_WIDTH)
        if theme.narrow:
            titled = (column(_title(text), each, gap=0) for text, each in zip(NUMBERS.values(), numbers, strict=True))
            self.setLayout(column(Divider(), row(*name, *ends, gap=12), row(*titled, STRETCH, gap=24), gap=4))
        else:
            self.setLayout(row(*name, *numbers, *ends, gap=12))

    def _put(self, key: str, value: int) -> None:
        self.owner.panel.play(ChangeAlly.model_validate({"card": self.id, key: value}), self.owner.refresh)

    def set(self, ally: AllyView) -> None:
        self.id = ally.id
        self.disc.set(self.owner.panel.person(ally.player))
        if self.owner.board.wild_matches:
            needs = "Any icon" if ally.icon == "wild" else f"{ally.icon.capitalize()} or wild"
        else:
            needs = "Any icon but wild" if ally.icon == "wild" else f"{ally.icon.capitalize()} only"
        self.matched.set(ally.id, name=f"{ally.id} is matched", detail=needs, lit=ally.id in self.owner.matched)
        for key, stepper in self.numbers.items():
            stepper.set(getattr(ally, key), name=f"{NUMBERS[key]} of {ally.id}")
        self.desperate.set(name=f"{ally.id} has {DESPERATE}", lit=ally.desperate)
        self.discard.set(name=f"Discard {ally.id}")


class AlliesSheet:
    def __init__(self, panel: ChampionsPanel) -> None:
        self.panel = panel
        self.matched: set[str] = set()
        self.guide, self.response = Text(wrap=True), Text(role="strong", tone="minion", wrap=True)
        self.icons = Stepper("Icons discarded", highest=HIGHEST)
        self.icons.set(0)
        self.icons_name = Text(role="strong")
        titles = (boxed(row(_title(each)), width=_NUMBER_WIDTH) for each in NUMBERS.values())
        upgrade = boxed(row(_title("Upgrade")), width=_DESPERATE_WIDTH)
        matched, last = Text("Matched", "tag", "quiet"), boxed(row(), width=_DISCARD_WIDTH)
        self.heading = boxed(row((matched, 1), *titles, upgrade, last, gap=12))
        self.rows = Rows(lambda: _AllyRow(self), _AllyRow.set, gap=4)
        senders = Rows[Button, str](lambda: Button(elide=True, height=44), self._sender, row(gap=6))
        senders.set(list(panel.view.heroes))
        content = column(
            row(Text("Send an ally of", "strong"), (senders, 1), Why(RULE)),
            self.guide,
            self.heading,
            self.rows,
            row((self.response, 1), self.icons_name, self.icons),
        )
        self.sheet = panel.shell.sheet(f"Allies at the mission: {self.board.mission}", content, width=1120)
        self.refresh()

    @property
    def board(self) -> MissionView:
        return cast("MissionView", self.panel.board)

    @property
    def _taking_part(self) -> list[AllyView]:
        return [each for each in self.board.mission_allies if each.id in self.matched]

    def _sender(self, button: Button, name: str) -> None:
        button.set(name, name=f"Send an ally of {name}")
        button.dress(person=self.panel.person(name))
        button.on_click = partial(self._send, name)

    def _send(self, name: str) -> None:
        ask_ally(self.panel, name, self.refresh)

    def match(self, ally: str, on: bool) -> None:
        self.matched = self.matched | {ally} if on else self.matched - {ally}
        self.refresh()

    def refresh(self) -> None:
        board, allies = self.board, self.board.mission_allies
        self.matched &= {each.id for each in allies}
        self.rows.set(allies)
        self.response.set(board.overseer_response)
        self.icons_name.set(f"{board.overseer_icon.capitalize()} icons discarded")
        show(self.heading, allies and not theme.narrow)
        show(self.rows, allies)
        for part in (self.icons_name, self.icons):
            show(part, allies and board.overseer_icon)
        # With nobody ticked, Enter must not spend one of the four attempts.
        offers = [*self.panel.player_keys(self._send), Offer("Done", self.sheet.dismiss, primary=not self.matched)]
        if allies:
            cards = counted(len(allies), "card")
            self.guide.set(f"For an attempt, discard {cards} and give each ally one. Tick those whose icon is matched.")
            attack = sum(each.attack for each in self._taking_part)
            thwart = sum(each.thwart for each in self._taking_part)
            offers.append(
                Offer(f"Make the attempt: ATK {attack}, THW {thwart}", self._attempt, primary=bool(self.matched))
            )
        else:
            self.guide.set(
                "Send your allies here, and the app adds up each attempt and counts their damage. "
                "To give it only the totals, choose Scenario on the board, and then Mission attempt."
            )
        self.sheet.offer(offers)

    def _attempt(self) -> None:
        move = MissionAttempt(allies=tuple(each.id for each in self._taking_part), icons=self.icons.value or 0)
        self.panel.play(move, self.sheet.dismiss)
