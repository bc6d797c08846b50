"""What the win would pay, as a sum, and in an expert campaign each hero's hit points."""

from functools import partial

from assistant.core.words import counted
from assistant.games.champions.panels.scenario.answers import VictoryForm
from assistant.games.champions.panels.scenario.hit_points import HitPointsSheet
from assistant.games.champions.rules.pack import pack_of
from assistant.games.champions.rules.victory import WinGame, as_sum, total
from assistant.games.champions.rules.view import TableView
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Disc,
    Person,
    Rows,
    Text,
    Why,
    boxed,
    column,
    row,
    scroll_unless_stacked,
    show,
)
from assistant.ui.theme import px


class _Share(Card):
    def __init__(self) -> None:
        self.name, self.units = Text(role="strong", elide=True), Text(tone="quiet", elide=True)
        self.total, self.disc = Text(role="figure", tone="accent"), Disc()
        self.hit_points, self.full = Button(kind="tile", role="title"), Button("Full", kind="tile")
        self.hit_points.setFixedWidth(px(124))
        self.health = boxed(row(self.hit_points, self.full, gap=4))
        words = column(STRETCH, self.name, self.units, STRETCH, gap=0)
        super().__init__(row(self.disc, (words, 1), self.health, self.total), margin=(12, 8))


class Payout(Card):
    def __init__(self, form: VictoryForm) -> None:
        self.form, self.earned = form, 0
        self.total, self.sum = Text(role="number", tone="accent"), Text(wrap=True)
        self.pay = boxed(row(self.total, (self.sum, 1), gap=12))
        self.ask = Text("Hit points left", tone="quiet", align="right")
        self.shares = Rows(_Share, self._fill, gap=6)
        self.why = Why("campaign")
        self.logged = Text(wrap=True)
        self.log = boxed(
            column(Text("The log will get", "heading"), (scroll_unless_stacked(column(self.logged, STRETCH)), 1), gap=4)
        )
        super().__init__(self.pay, self.ask, self.shares, (self.log, 99), STRETCH, title="", beside=self.why, width=460)

    def _set_hit_points(self, name: str, left: int) -> None:
        self.form.answer(hit_points={**self.form.hit_points, name: left})

    def _fill(self, share: _Share, name: str) -> None:
        view, left = self.form.view, self.form.hit_points.get(name)
        printed, out, pays = view.printed_hit_points[name], left == 0, pack_of(view.campaign.box).campaign.pays
        had = view.campaign.players[name].amounts[0].value if pays[0] else 0
        paid = f"Stays at {had}" if out else f"{had} + {self.earned} = {counted(had + self.earned, *pays)}"
        person = Person(name, view.campaign.seats[name])
        share.disc.set(person)
        share.set_look("tinted", person.ink)
        share.name.set(name)
        share.units.set(paid if pays[0] else view.heroes[name])
        share.total.set(str(had + self.earned))
        text = "Eliminated" if out else f"{'?' if left is None else left} / {printed}"
        share.hit_points.set(text, name=f"{name}’s hit points", lit=left is None)
        share.hit_points.on_click = partial(HitPointsSheet, self.form, name)
        share.full.set(name=f"{name} is at full health")
        share.full.on_click = partial(self._set_hit_points, name, printed)
        show(share.health, self.form.questions("hit_points"))
        show(share.total, pays[0] and not view.expert_campaign)

    def set(self, view: TableView, move: WinGame) -> None:
        rules = pack_of(view.campaign.box).campaign
        earned = rules.earnings(view, move)
        self.earned = total(earned)
        self.title.set(f"{rules.pays[1].capitalize()} for each player" if rules.pays[0] else "The heroes")
        self.why.rule = rules.pay_rule
        self.total.set(f"+{self.earned}")
        self.sum.set(as_sum(earned, rules.pays) if earned else "")
        show(self.pay, rules.pays[0])
        show(self.ask, self.form.questions("hit_points"))
        lines = self.form.to_be_logged(move)
        nothing = "Only the hit points" if self.form.questions("hit_points") else "Nothing new"
        self.logged.set("\n".join(lines or [nothing]))
        show(self.log, lines is not None)
        self.shares.set(list(view.heroes))
