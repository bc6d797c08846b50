"""Drawing a game from the boxes owned, with what has not been beaten first."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from assistant.core.content import NEWEST
from assistant.core.dice import Dice
from assistant.core.refusal import Refusal
from assistant.core.words import folded, listed
from assistant.games.champions.rules.boxes import box_called
from assistant.games.champions.rules.encounter_sets import known_sets
from assistant.games.champions.rules.facts import Hero, Scenario, heroes, known_scenarios
from assistant.games.champions.rules.player_cards import catalogue
from assistant.games.champions.rules.player_cards.legality import aspects_needed

POOL = catalogue.ASPECTS["pool"]
_POOL_BOX = "Deadpool"
ASPECTS = tuple(name for name in catalogue.ASPECTS.values() if name != POOL)


def box_title(scenario: Scenario) -> str:
    """As the group's list of boxes spells it."""
    return box_called(scenario.box).title.replace("’", "'")


@dataclass(frozen=True)
class Draw:
    dice: Dice
    owns: Callable[[str], bool]
    wins: Mapping[str, Collection[str]]
    """The heroes who have beaten each opponent. All names are folded."""

    def scenarios(self) -> list[Scenario]:
        return [each for each in known_scenarios(NEWEST) if self.owns(box_title(each))]

    def victors(self, scenario: Scenario) -> Collection[str] | None:
        """None if it has never been beaten."""
        return self.wins.get(folded(scenario.history_name))

    def scenario(self, not_again: str = "") -> Scenario:
        owned = {each.id: each for each in self.scenarios()}
        if not owned:
            raise Refusal("None of the boxes that you own has a scenario. Tick one under Group.", "scenario-draw")
        order = (owned[each] for each in self.dice.shuffled("scenario", owned))
        return min(order, key=lambda each: (self.victors(each) is not None, each.id == not_again))

    def modular_sets(self, scenario: Scenario, players: int) -> tuple[str, ...]:
        """As many as the scenario takes. Its own suggestions make up for any that the boxes lack."""
        allowed = [
            each.name
            for each in known_sets()
            if each.kind == "modular" and self.owns(each.box) and each.name not in scenario.sets
            if not scenario.modular_pool or each.name in scenario.modular_pool
        ]
        order = dict.fromkeys((*self.dice.shuffled("sets", allowed), *scenario.modular_sets))
        return tuple(order)[: scenario.modulars_needed(players)]

    def heroes(self, count: int, scenario: Scenario | None, taken: Iterable[str]) -> list[Hero]:
        """No two share a name. There are fewer than `count` if the boxes have no more."""
        victors = (self.victors(scenario) if scenario else None) or ()
        owned = self.dice.shuffled("heroes", (code for code, hero in heroes().items() if self.owns(hero.box)))
        names, drawn = {folded(name) for name in taken}, []
        for hero in sorted((heroes()[code] for code in owned), key=lambda hero: folded(hero.short_name) in victors):
            if folded(hero.name) not in names:
                names.add(folded(hero.name))
                drawn.append(hero)
        return drawn[:count]

    def aspect(self, hero_code: str, seat: int, taken: Sequence[str]) -> str:
        """One that nobody else has, if any is left; or as many as this hero's deck is built from."""
        needed = aspects_needed(hero_code)
        if needed == len(ASPECTS):
            return listed(ASPECTS)
        offered = self.dice.shuffled(f"aspect-{seat}", (*ASPECTS, POOL) if self.owns(_POOL_BOX) else ASPECTS)
        return " and ".join(sorted(offered, key=lambda aspect: any(aspect in each for each in taken))[:needed])
