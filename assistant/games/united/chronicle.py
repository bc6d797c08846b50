"""United in History."""

from collections.abc import Sequence

from assistant.core.chronicle import HERO, OPPONENT, Chronicle, Named, options_of
from assistant.core.game import Finished, Plain
from assistant.games.united.packs.phoenix_five.campaign import FIVE, full_name
from assistant.games.united.rules import catalogue, challenges
from assistant.games.united.rules.history import DIFFICULTIES

_PARTS: dict[str, catalogue.Part] = {HERO: "heroes", OPPONENT: "villains", "locations": "locations"}


def _named(part: catalogue.Part) -> list[Named]:
    return [Named(name, boxes, name.removesuffix(")").split(" (")) for name, boxes in catalogue.homes(part).items()]


def _names() -> dict[str, list[Named]]:
    named = {kind: _named(part) for kind, part in _PARTS.items()}
    return {**named, "challenges": [Named(name, also=[f"{name} Challenge"]) for name in challenges.known()]}


def _beneath(game: Finished, villain: str) -> list[str]:
    """The two dashboards of a standalone game: those that lay there before, or none, which has them drawn.

    One of the Five can be a hero only while their dashboard lies beneath, so those are kept first.
    """
    others, before = [name for name in FIVE if name != villain], game.named("beneath")
    wanted = [name for name in (*(seat.hero for seat in game.seats), *before) if name in others]
    kept = [*dict.fromkeys((*wanted, *others))][:2] if wanted else []
    return [name for name in dict.fromkeys((*before, *kept)) if name in kept]


def _again(game: Finished, boxes: Sequence[str]) -> list[Plain]:
    """A game of the Phoenix Five is played again as a standalone one."""
    options = options_of(game)
    others = [name for name in game.named("challenges") if name not in DIFFICULTIES]
    options["challenges"] = [game.difficulty, *others] if game.difficulty in challenges.known() else others
    lineup: Plain = {
        "villain": game.opponent,
        "heroes": [seat.hero for seat in game.seats],
        "players": [seat.player for seat in game.seats],
        "locations": game.named("locations"),
        "draw_rest": True,
        "boxes": list(boxes or catalogue.core_boxes()),
        **{key: options.pop(key) for key in ("mirror", "own_deal") if key in options},
    }
    villain = next((name for name in FIVE if full_name(name) == game.opponent), None)
    if (
        villain
        and options.keys() <= {"mode", "super_villain", "solo", "solo_knockouts", "challenges"}
        and len(game.seats) > 1
    ):
        return [
            {"do": "new", "game": "phoenix-five", "standalone": True, **options},
            {"do": "draw_dashboards", "villain": villain, "beneath": _beneath(game, villain)},
            {"do": "begin", **lineup},
        ]
    return [{"do": "new", "game": "united", **lineup, **options}]


CHRONICLE = Chronicle(
    bgg_id=298047,
    bgg_name="Marvel United",
    logged_as=r"marvel united\b",
    names=_names,
    difficulties=DIFFICULTIES,
    again=_again,
    seats=range(2, 5),
)
