"""The board's bottom bar, and its keys: a number picks the amount, and a letter says what to do with it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from assistant.games.champions.panels import keys
from assistant.games.champions.panels.board.cards import described
from assistant.games.champions.panels.board.controls import STATUSES
from assistant.games.champions.rules.board.counters import EndRound, VillainPhase
from assistant.games.champions.rules.scenario import Lose
from assistant.ui.keys import Key
from assistant.ui.page import Offer
from assistant.ui.shell import Option

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel


def _ask(panel: "BoardPanel", title: str, options: Sequence[Option]) -> None:
    """With one possible target there is nothing to ask."""
    if len(options) == 1:
        options[0].run()
    else:
        panel.shell.choose(title, options)


def _cards(panel: "BoardPanel", kind: str, act: Callable[..., object]) -> list[Option]:
    cards = (card for card in panel.board.cards if card.kind == kind)
    return [Option(card.id, partial(act, card=card.id), f"{card.left} · {described(card)}") for card in cards]


def _attack(panel: "BoardPanel") -> None:
    hit = partial(panel.health, -1)
    _ask(panel, f"{panel.amount} damage to", [Option(panel.board.villain.name, hit), *_cards(panel, "minion", hit)])


def _thwart(panel: "BoardPanel") -> None:
    thwart = partial(panel.threat, -1)
    main = Option(panel.board.scheme.name, thwart, " ".join(each.text for each in panel.board.warnings))
    _ask(panel, f"{panel.amount} threat off", [main, *_cards(panel, "side_scheme", thwart)])


def _hero(panel: "BoardPanel", sign: int) -> None:
    options = [Option(name, partial(panel.health, sign, player=name)) for name in panel.board.heroes]
    _ask(panel, f"{panel.amount} {'damage to' if sign < 0 else 'hit points for'}", options)


def _status(panel: "BoardPanel") -> None:
    def who(name: str, now: Sequence[str], **target: str) -> Option:
        options = panel.status_options(now, STATUSES[:3] if "player" in target else STATUSES, **target)
        return Option(name, partial(panel.shell.choose, name, options), ", ".join(now))

    board = panel.board
    heroes = (who(name, hero.statuses, player=name) for name, hero in board.heroes.items())
    minions = (who(card.id, card.statuses, card=card.id) for card in board.cards if card.kind == "minion")
    _ask(panel, "Whose status?", [who(board.villain.name, board.villain.statuses), *heroes, *minions])


def _counters(panel: "BoardPanel") -> None:
    board, add = panel.board, partial(panel.count, 1)
    own = [each for each in ("barrage", "evasion") if each in board.has]
    options = [Option(each.capitalize(), partial(add, counter=each)) for each in (*own, "acceleration")]
    for name, hero in board.heroes.items():
        counter = "counter" if hero.growth is None else "growth"
        options.append(Option(f"{name}’s {counter}", partial(add, counter=counter, player=name)))
    _ask(panel, f"Add {panel.amount} to", [*options, *_cards(panel, "other", add)])


def _record(panel: "BoardPanel") -> None:
    panel.note(step="result", from_board=True)
    panel.shell.go("scenario")


def _bar(panel: "BoardPanel") -> list[Offer]:
    board, record = panel.board, partial(_record, panel)
    if board.outcome == "won":
        return [Offer("Record the win", record, keys.RESULT, primary=True)]
    result = Offer("Result", record, keys.RESULT)
    if board.outcome == "lost":
        return [result, Offer("Record the loss", partial(panel.play, Lose()), primary=True)]
    if board.phase == "players":
        step = Offer(f"Villain phase: +{board.phase_threat} threat", partial(panel.play, VillainPhase()))
    else:
        step = Offer(f"End round {board.round}", partial(panel.play, EndRound()))
    return [result, step._replace(key=keys.NEXT, primary=True)]


def offers(panel: "BoardPanel") -> list[Offer]:
    commands: dict[Key, Callable[[], object]] = {
        keys.VILLAIN_PHASE: partial(panel.play, VillainPhase()),
        keys.ATTACK: partial(_attack, panel),
        keys.THWART: partial(_thwart, panel),
        keys.SCHEME: partial(panel.threat, 1),
        keys.HURT: partial(_hero, panel, -1),
        keys.HEAL: partial(_hero, panel, 1),
        keys.ADD: panel.add_card,
        keys.STATUS: partial(_status, panel),
        keys.INCITE: panel.incite,
        keys.PIERCING: panel.piercing.click,
        keys.COUNTERS: partial(_counters, panel),
    }
    if panel.board.collection_limit:
        commands[keys.COLLECTION] = panel.open_collection
    amounts = (
        Offer(f"Amount {amount}", partial(panel.choose_amount, amount), key, in_bar=False)
        for amount, key in enumerate(keys.NUMBERS, 1)
    )
    return [*(Offer(key.title, run, key, in_bar=False) for key, run in commands.items()), *amounts, *_bar(panel)]
