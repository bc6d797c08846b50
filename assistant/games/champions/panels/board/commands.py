"""The board's bottom bar, and its keys: a letter says what to do, and numbers pick the target and the amount."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

from assistant.games.champions.panels import keys
from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.cards import described
from assistant.games.champions.panels.board.counters import Change, Counter
from assistant.games.champions.rules.board.counters import EndRound, VillainPhase
from assistant.games.champions.rules.scenario import Lose
from assistant.ui.keys import Key
from assistant.ui.page import Offer, Option

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel


def _ask(panel: "BoardPanel", title: str, options: Sequence[Option]) -> None:
    """With one possible target there is nothing to ask."""
    if len(options) == 1:
        options[0].run()
    else:
        panel.shell.choose(title, options)


def _pads(panel: "BoardPanel", title: str, targets: Sequence[Counter], pick: Callable[[Counter], Change]) -> None:
    def pad(counter: Counter) -> None:
        panel.pad(counter, pick(counter))

    _ask(panel, title, [Option(each.name, partial(pad, each), _now(each)) for each in targets])


def _now(counter: Counter) -> str:
    return f"Now {'infinite' if counter.value is None else counter.value}. {counter.warning}".strip()


def _counted(panel: "BoardPanel", counter: Counter) -> Option:
    return Option(counter.name, partial(panel.pad, counter, counter.more, counter.less), _now(counter))


def _status(panel: "BoardPanel") -> None:
    board = panel.board
    options = [
        Option(board.villain.name, panel.ask_status, ", ".join(board.villain.statuses)),
        *(Option(name, partial(panel.ask_status, name), ", ".join(h.statuses)) for name, h in board.heroes.items()),
        *(Option(card.id, partial(panel.cards.options, card), described(card)) for card in board.cards),
    ]
    _ask(panel, "Whose status?", options)


def _minion(panel: "BoardPanel") -> None:
    standing = [name for name, hero in panel.board.heroes.items() if hero.hit_points] or [panel.board.first_player]
    _ask(panel, "Whom does it engage?", [Option(name, partial(panel.add_minion, name)) for name in standing])


def _record(panel: "BoardPanel") -> None:
    panel.note(step="result", from_board=True)
    panel.shell.go("scenario")


def _bar(panel: "BoardPanel") -> list[Offer]:
    board, record = panel.board, partial(_record, panel)
    if board.outcome == "won":
        # With nothing to ask, there is no form to confirm.
        win = record if panel.view.asks else partial(panel.play, panel.move_called("win"))
        return [Offer("Record the win", win, keys.RESULT, primary=True)]
    result = Offer("End the game", record, keys.RESULT)
    if board.outcome == "lost":
        return [result, Offer("Record the loss", partial(panel.play, Lose()), primary=True)]
    if board.phase == "players":
        step = Offer(f"Villain phase: +{board.phase_threat} threat", partial(panel.play, VillainPhase()))
    else:
        step = Offer(f"End round {board.round}", partial(panel.play, EndRound()))
    return [result, step._replace(key=keys.NEXT, primary=True)]


def offers(panel: "BoardPanel") -> list[Offer]:
    def on_cards(kind: str) -> list[Counter]:
        return [counters.on_card(card) for card in board.cards if card.kind == kind]

    def tokens() -> list[Counter]:
        table = filter(None, (counters.own(board), counters.shared(board, "acceleration")))
        return [*table, *(counters.spare(board, name) for name in board.heroes), *on_cards("other")]

    def enemies() -> list[Counter]:
        return [counters.villain(board), *on_cards("minion")]

    def schemes() -> list[Counter]:
        return [counters.main_scheme(board), *on_cards("side_scheme")]

    def heroes() -> list[Counter]:
        return [counters.hero(board, name) for name in board.heroes]

    board, less, more = panel.board, attrgetter("less"), attrgetter("more")
    commands: dict[Key, Callable[[], object]] = {
        keys.VILLAIN_PHASE: lambda: panel.play(VillainPhase()),
        keys.ATTACK: lambda: _pads(panel, "Damage which enemy?", enemies(), less),
        keys.PIERCING: lambda: _pads(panel, "Pierce which enemy?", enemies(), lambda each: each.piercing or each.less),
        keys.THWART: lambda: _pads(panel, "Remove threat from which scheme?", schemes(), less),
        keys.SCHEME: lambda: _pads(panel, "Add threat to which scheme?", schemes(), more),
        keys.HURT: lambda: _pads(panel, "Damage which hero?", heroes(), less),
        keys.HEAL: lambda: _pads(panel, "Heal which hero?", heroes(), more),
        keys.MINION: partial(_minion, panel),
        keys.SIDE_SCHEME: panel.add_side_scheme,
        keys.STATUS: partial(_status, panel),
        keys.INCITE: panel.incite,
        keys.COUNTERS: lambda: _ask(panel, "Which counters?", [_counted(panel, each) for each in tokens()]),
    }
    if counters.area(board):
        commands[keys.COLLECTION] = panel.open_collection
    return [*(Offer.by_key(key, run) for key, run in commands.items()), *_bar(panel)]
