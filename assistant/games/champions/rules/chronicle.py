"""Champions in History."""

from collections.abc import Sequence

from assistant.core.chronicle import ASPECT, HERO, OPPONENT, Chronicle, Named, options_of
from assistant.core.content import NEWEST
from assistant.core.game import Finished, Plain
from assistant.core.words import find
from assistant.games.champions.rules.boxes import box_called
from assistant.games.champions.rules.encounter_sets import known_sets
from assistant.games.champions.rules.facts import Hero, heroes, heroes_called, known_scenarios
from assistant.games.champions.rules.player_cards.catalogue import ASPECTS

_HEROIC = {f"Heroic {level}": level for level in range(1, 10)}


def _hero(hero: Hero) -> Named:
    """A name that two heroes share is taken for the one that was printed first."""
    first = min(each.code for each in heroes().values() if each.name == hero.name) == hero.code
    return Named(hero.short_name, (hero.box,), (hero.full_name, hero.alter_ego, *([hero.name] if first else [])))


def _names() -> dict[str, list[Named]]:
    return {
        HERO: [_hero(hero) for hero in heroes().values()],
        OPPONENT: [
            Named(each.history_name, (box_called(each.box).title,), (each.name, each.villain))
            for each in known_scenarios(NEWEST)
        ],
        ASPECT: [Named(name) for name in ASPECTS.values()],
        "modular-sets": [Named(each.name) for each in known_sets() if each.kind in ("modular", "special")],
        "base-sets": [Named(each.name) for each in known_sets() if each.kind in ("standard", "expert")],
    }


def _seats(game: Finished) -> list[Plain]:
    seats: list[Plain] = []
    for number, seat in enumerate(game.seats, 1):
        found = heroes_called(seat.hero)
        plain: Plain = {
            "name": seat.player or f"Player {number}",
            "hero": found[0].code if len(found) == 1 else seat.hero,
        }
        if find(seat.player, (each["name"] for each in seats)):
            plain |= {"name": f"{seat.player[:70]} ({number})", "played_by": seat.player}
        seats.append(plain | {"aspect": " and ".join(seat.aspects) or None})
    return seats


def _again(game: Finished, _boxes: Sequence[str]) -> list[Plain]:
    """A campaign's game is played again on its own, without what the campaign added."""
    scenario = find(game.opponent, known_scenarios(NEWEST), lambda each: each.history_name)
    line: Plain = {
        "do": "new",
        "game": "champions-scenario",
        "players": _seats(game),
        "scenario": scenario.id if scenario else game.opponent,
        "expert_mode": game.difficulty == "Expert"
        or (game.difficulty in _HEROIC and "expert_mode" in options_of(game)),
        "heroic": _HEROIC.get(game.difficulty, 0),
    }
    # A play from another app may list the sets that its scenario always has.
    fixed = scenario.sets if scenario else ()
    chosen = [name for name in (*game.named("modular-sets"), *game.named("base-sets")) if not find(name, fixed)]
    if chosen or game.options:
        line["modular_sets"] = chosen
    return [line]


CHRONICLE = Chronicle(
    bgg_id=285774,
    bgg_name="Marvel Champions: The Card Game",
    logged_as=r"marvel champions\b",
    names=_names,
    difficulties={"Standard": "S", "Expert": "E"} | {name: f"H{level}" for name, level in _HEROIC.items()},
    again=_again,
    seats=range(1, 5),
)
