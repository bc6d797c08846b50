"""The result of a game, on a page of its own, and the recap of a campaign."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from assistant.core.model import New
from assistant.core.referee import move_of
from assistant.core.words import counted, listed
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.scenario.steps import StepPanel
from assistant.games.champions.rules.view import TableView
from assistant.ui.kit import Outcome, Person, Poster, Prize, Recap, column
from assistant.ui.page import Offer
from assistant.ui.result import result_offers
from assistant.ui.when import day


def _recap(view: TableView, ended: Sequence[str]) -> Iterator[Recap]:
    for scenario in view.campaign.scenarios:
        tries = [at for at, game in enumerate(view.games) if game.scenario == scenario.number]
        title = f"Scenario {scenario.number}"
        if not tries:
            on_paper = scenario.number < view.scenario
            yield Recap(title, scenario.name, "Won on paper", "won") if on_paper else Recap(title, scenario.name)
            continue
        won = view.games[tries[-1]].won
        verdict = "Lost" if not won else "Won" if len(tries) == 1 else f"Won on try {len(tries)}"
        yield Recap(title, scenario.name, f"{verdict} · {day(ended[tries[-1]])}", "won" if won else "lost")


def _prizes(view: TableView, index: int, pays: tuple[str, str]) -> Iterator[Prize]:
    game, latest = view.games[index], index == len(view.games) - 1
    if game.units:
        yield Prize("Each player earns", counted(game.units, *pays))
    if game.won and game.eliminated:
        yield Prize("Eliminated", listed(game.eliminated), "villain")
    if latest:
        yield from (Prize(each.title, each.text, "keyword") for each in view.campaign.rewards)
    if latest and view.status == "between" and not view.standalone:
        again = "Try again" if view.campaign.rewards else "Try again, at no cost"
        yield Prize("Next", view.scenario_name if game.won else again, "scheme")


def _outcome_of(view: TableView, index: int, ended: Sequence[str], pays: tuple[str, str]) -> Outcome:
    """`index` is the game's place among the table's games, and `ended` has when each of them ended."""
    game = view.games[index]
    last = index == len(view.games) - 1 and view.status in ("won", "lost") and not view.standalone
    won = view.status == "won" if last else game.won  # A campaign can be lost by the way its last game is won.
    if last:
        headline = f"The campaign is {view.status}"
    elif game.won and view.campaign.scenarios[game.scenario - 1].escapes:
        headline = f"{game.villain} is left behind"
    elif view.campaign.scenarios[game.scenario - 1].plural:
        headline = f"{game.villain} {'fall' if game.won else 'prevail'}"
    else:
        headline = f"{game.villain} {'falls' if game.won else 'prevails'}"
    kicker = (
        game.name if view.standalone else f"Scenario {game.scenario} of {len(view.campaign.scenarios)}",
        "expert mode" if game.expert_mode else "",
        counted(game.rounds, "round") if game.rounds else "",
    )
    words = (
        f"{game.reason}." if game.reason else "",
        f"{game.sum}." if game.sum else "",
        view.campaign.ending if last else "",
        view.campaign.retry if index == len(view.games) - 1 else "",
    )
    return Outcome(
        headline,
        "won" if won else "lost",
        " · ".join(filter(None, kicker)),
        [Person(hero, seat, name) for seat, (name, hero) in enumerate(view.heroes.items()) if name not in game.absent],
        " ".join(filter(None, words)),
        list(_prizes(view, index, pays)),
        [] if view.standalone else list(_recap(view, ended)),
    )


class ResultPage(QWidget):
    def __init__(self, panel: StepPanel) -> None:
        super().__init__()
        self.panel, self.poster = panel, Poster()
        self.poster.keep_its_size()
        self.setLayout(column(self.poster))

    @property
    def outcome(self) -> Outcome:
        panel = self.panel
        index = len(panel.view.games) - 1 if panel.opened is None else panel.opened
        return _outcome_of(panel.view, index, panel.table.head.ended, panel.rules.pays)

    def refresh(self) -> None:
        self.poster.set(self.outcome)

    def _onward(self, page: str = "scenario") -> None:
        self.panel.note(seen=True)
        self.panel.shell.go(page)
        self.panel.changed()

    def _again(self) -> None:
        """A lost scenario is tried again at this table. Anything that is over starts a new one, set up the same."""
        panel, shell, table = self.panel, self.panel.shell, self.panel.table
        begin = panel.move_called("begin", **panel.view.campaign.chosen)
        if not panel.view.games[-1].won and (panel.view.standalone or panel.view.status == "between"):
            panel.begin(begin)
            return

        def set_up() -> None:
            if shell.table and panel.view.standalone and shell.table.view.board is None:
                shell.play(shell.table, begin)

        first = move_of(table.game, shell.store.line(table.id, table.head.number)[-1]).stored()
        codes, printed = panel.view.hero_codes, panel.view.printed_hit_points
        seats = [
            {"name": name, "hero": codes[name] or hero, "hit_points": None if codes[name] else printed[name]}
            for name, hero in panel.view.heroes.items()
        ]
        same = {key: value for key, value in first.items() if key not in ("title", "example", "facts", "start_at")}
        renamed = {old["name"]: seat["name"] for old, seat in zip(first["players"], seats, strict=True)}
        for old, seat in zip(first["players"], seats, strict=True):
            seat.update(aspect=old.get("aspect"), played_by=renamed.get(old.get("played_by")))
        if "scenario" in table.game.new.model_fields:
            # It starts in play, so the first move takes the scenario that was drawn and the choices as last made.
            made = begin.model_dump(mode="json", include={"modular_set", *table.game.new.model_fields} - {"force"})
            made["modular_sets"] = list(filter(None, [made.pop("modular_set")])) or made["modular_sets"] or []
            same |= {**made, "scenario": panel.view.campaign.scenarios[0].id}
        shell.create(table.game.id, cast(New, panel.move_called(**{**same, "players": seats})), set_up)

    def offers(self) -> list[Offer]:
        panel, view = self.panel, self.panel.view
        offers = partial(result_offers, panel.shell, self.outcome)
        if panel.opened is not None:
            return offers(
                onward=Offer("Back to the campaign", partial(panel.open_game, None), keys.NEXT), game=panel.opened
            )
        if view.standalone:
            return offers(rematch=self._again)
        if view.status != "between":
            log = Offer("Open the campaign log", partial(panel.shell.go, "campaign-log"), primary=True)
            return [*offers(), Offer("New campaign", self._again), log]
        page, title = panel.rules.shop
        shop = Offer(f"Visit {title}", partial(self._onward, page), keys.MARKET)
        shopping = [shop] if any(log.can_shop for log in view.campaign.players.values()) else []
        if view.games[-1].won and shopping and panel.rules.settle_first:
            return offers(onward=shop._replace(text=panel.rules.settle_first, key=keys.NEXT))
        if view.games[-1].won:
            return [*shopping, *offers(onward=Offer(f"On to scenario {view.scenario}", self._onward, keys.NEXT))]
        return [*shopping, Offer("Change the set-up", self._onward), *offers(rematch=self._again)]

    def status(self) -> str:
        return ""
