"""The board's bottom bar, and its keys: a letter says what to do, and numbers pick the target and the amount."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter

from assistant.games.champions.panels import keys
from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.base import BoardBase
from assistant.games.champions.panels.board.cards import ask_about
from assistant.games.champions.panels.board.counters import Change, Counter
from assistant.games.champions.panels.board.heroes import flip
from assistant.games.champions.panels.scenario.losing import record_loss
from assistant.games.champions.rules.board.counters import EndRound, Exhaust, VillainPhase
from assistant.ui.keys import Key
from assistant.ui.kit import Option
from assistant.ui.page import Offer


def _ask(panel: BoardBase, title: str, options: Sequence[Option]) -> None:
    """It asks even where there is one answer, so that a run of keys means the same on any board."""
    panel.shell.pad(panel.dial_of("villain"), title, options)


def _pads(panel: BoardBase, title: str, targets: Sequence[Counter], pick: Callable[[Counter], Change]) -> None:
    _ask(panel, title, [Option(each.name, partial(panel.pad, each, pick(each)), _now(each)) for each in targets])


def _now(counter: Counter) -> str:
    return f"Now {'infinite' if counter.value is None else counter.value}"


def _status(panel: BoardBase) -> None:
    board = panel.board
    cards = (*board.cards, *board.allies, *board.attachments)
    options = [
        Option(board.villain.name, panel.ask_status, ", ".join(board.villain.statuses)),
        *(Option(name, partial(panel.ask_status, name), ", ".join(h.statuses)) for name, h in board.heroes.items()),
        *(Option(card.id, partial(ask_about, panel, card, panel.dial_of(f"card:{card.id}"))) for card in cards),
    ]
    _ask(panel, "Whose status?", options)


def _player(panel: BoardBase, title: str, then: Callable[[str], object]) -> None:
    _ask(panel, title, [Option(name, partial(then, name), person=panel.person(name)) for name in panel.board.heroes])


def _record(panel: BoardBase) -> None:
    panel.note(step="result", from_board=True)
    panel.shell.go("scenario")


def decided_offers(panel: BoardBase) -> list[Offer]:
    """What follows once the numbers have decided the game."""
    if panel.board.outcome == "lost":
        asks = any(each.also_if_lost for each in panel.view.campaign.questions)
        lose = partial(_record, panel) if asks else partial(record_loss, panel, panel.move_called("lose"))
        loss = Offer("Record the loss", lose, primary=True)
        return [Offer("End the game", partial(_record, panel), keys.RESULT, in_bar=False), loss]
    # With nothing to ask, there is no form to confirm.
    win = partial(_record, panel) if panel.view.asks else partial(panel.play, panel.move_called("win"))
    return [Offer("Record the win", win, keys.RESULT, primary=True)]


def _bar(panel: BoardBase) -> list[Offer]:
    board = panel.board
    if board.outcome:
        return decided_offers(panel)
    if board.phase == "players":
        loses = ", which loses" if board.scheme.danger == "loses" else ""
        step = Offer(f"Villain phase: +{board.phase_threat} threat{loses}", partial(panel.play, VillainPhase()))
    else:
        step = Offer(f"End round {board.round}", partial(panel.play, EndRound()))
    return [Offer("End the game", partial(_record, panel), keys.RESULT), step._replace(key=keys.NEXT, primary=True)]


def offers(panel: BoardBase) -> list[Offer]:
    def on_cards(*kinds: str) -> list[Counter]:
        return [counters.on_card(card) for card in (*board.cards, *board.allies) if card.kind in kinds]

    def tokens() -> None:
        own = (counters.shared(board, each.key) for each in board.tracked if each.kind == "counter")
        spare = (counters.spare(board, name) for name in board.heroes)
        every = (*own, counters.shared(board, "acceleration"), *spare, *on_cards("other"))
        options = [Option(each.name, partial(panel.pad, each, each.more, each.less), _now(each)) for each in every]
        _ask(panel, "Which counters?", options)

    def enemies() -> list[Counter]:
        return [counters.villain(board), *on_cards(*counters.ENEMIES)]

    def schemes() -> list[Counter]:
        return [counters.main_scheme(board), *on_cards(*counters.SCHEMES)]

    def heroes() -> list[Counter]:
        return [*(counters.hero(board, name) for name in board.heroes), *on_cards("ally")]

    board, less, more = panel.board, attrgetter("less"), attrgetter("more")
    commands: dict[Key, Callable[[], object]] = {
        keys.VILLAIN_PHASE: lambda: panel.play(VillainPhase()),
        keys.ATTACK: lambda: _pads(panel, "Damage which enemy?", enemies(), less),
        keys.PIERCING: lambda: _pads(panel, "Pierce which enemy?", enemies(), lambda each: each.piercing or each.less),
        keys.THWART: lambda: _pads(panel, "Remove threat from which scheme?", schemes(), less),
        keys.SCHEME: lambda: _pads(panel, "Add threat to which scheme?", schemes(), more),
        keys.HURT: lambda: _pads(panel, "Damage whom?", heroes(), less),
        keys.HEAL: lambda: _pads(panel, "Heal whom?", heroes(), more),
        keys.MINION: partial(_player, panel, "Whom does it engage?", panel.add_minion),
        keys.FORM: partial(_player, panel, "Who changes form?", partial(flip, panel)),
        keys.SIDE_SCHEME: panel.add_side_scheme,
        keys.STATUS: partial(_status, panel),
        keys.INCITE: panel.incite,
        keys.COUNTERS: tokens,
    }
    if counters.area(board):
        commands[keys.COLLECTION] = panel.open_collection
    if any(each.exhausts for each in board.tracked):
        commands[keys.EXHAUST] = lambda: panel.play(Exhaust())
    return [*(Offer.by_key(key, run) for key, run in commands.items()), *_bar(panel)]
