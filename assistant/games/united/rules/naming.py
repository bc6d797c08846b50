"""Calling heroes and Locations by their printed names. Moves, views and the Log keep the catalogue's."""

from assistant.core.model import Instruction
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.catalogue import as_printed


def hero_called(battle: Battle, hero: str) -> str:
    return as_printed("heroes", hero, (battle.villain, *(each.name for each in battle.heroes)))


def with_printed_names(battle: Battle, instructions: tuple[Instruction, ...]) -> tuple[Instruction, ...]:
    """The instructions and their answers, reworded as they are shown: a namesake may join the table later."""
    places = [each.name for each in battle.locations]
    names = {hero.name: hero_called(battle, hero.name) for hero in battle.heroes}
    names |= {place: as_printed("locations", place, places) for place in places}
    shorter = {name: printed for name, printed in names.items() if printed != name}
    if not shorter:
        return instructions

    def reworded(text: str) -> str:
        for name, printed in shorter.items():
            text = text.replace(name, printed)
        return text

    return tuple(
        each.but(
            text=reworded(each.text),
            detail=reworded(each.detail),
            answers=tuple(answer.but(label=reworded(answer.label)) for answer in each.answers),
        )
        for each in instructions
    )
